import { sql } from "drizzle-orm";
import { type Enquiry, outbox } from "../../db/schema";
import type { Channel } from "../channel";
import { headingOf, summaryOf, urgency } from "../emails";
import { postToHook } from "../post";
import { SendError } from "../send-error";

// Chat is told reference, topic and language. The server sets each, so nothing that a visitor typed can reach it.

const chatFormats = {
  slack: (lines: string[]): object => ({ text: lines.join("\n") }),
  teams: (lines: string[]): object => ({
    type: "message",
    attachments: [
      {
        contentType: "application/vnd.microsoft.card.adaptive",
        contentUrl: null,
        content: {
          $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
          type: "AdaptiveCard",
          version: "1.2",
          body: lines.map((text) => ({ type: "TextBlock", text, wrap: true })),
        },
      },
    ],
  }),
};

/**
 * Some services answer 200 with an error as the body. Success is nothing from a Teams workflow, `1` from a Teams connector,
 * `ok` from Slack and Mattermost, `"ok": true` from a Slack workflow, the new message from Google Chat, and
 * `"success": true` from Rocket.Chat.
 */
const successes = /^(|1|ok)$|^\{.*("name":\s*"spaces\/|"(ok|success)":\s*true)/s;

function digestLines(waiting: Enquiry[]): string[] {
  const groups = Map.groupBy(waiting, (enquiry) => `${urgency([enquiry])}${enquiry.topic}, ${enquiry.language}`);
  const lines = [...groups].map(([label, group]) => `${label}: ${group.map(({ reference }) => reference).join(", ")}`);
  return [summaryOf(waiting), ...lines];
}

export function chatChannel(env: Env): Channel | undefined {
  const url = env.ALERT_WEBHOOK_URL?.trim();
  if (!url) return undefined;
  const format = env.ALERT_WEBHOOK_FORMAT?.trim().toLowerCase() === "teams" ? chatFormats.teams : chatFormats.slack;

  async function post(lines: string[]): Promise<void> {
    const answer = (await (await postToHook(url, JSON.stringify(format(lines)))).text()).trim();
    if (!successes.test(answer)) throw new SendError("NOT_CONFIRMED", `The hook answered: ${answer.slice(0, 200)}`);
  }

  return {
    name: "chat",
    reportedAs: "chat",
    // After such an answer the message may well have been posted, and would be again in every run.
    backsOff: sql`${outbox.lastError} = 'NOT_CONFIRMED' or ${outbox.lastError} like 'HTTP_3%'`,
    send: (enquiry) => post([`${headingOf(enquiry, enquiry.reference)} (${enquiry.topic}, ${enquiry.language})`]),
    sendDigest: (waiting) => post(digestLines(waiting)),
  };
}
