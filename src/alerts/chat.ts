import type { Enquiry } from "../db/schema";
import { alertPolicy, isUrgent } from "./policy";

/** All that chat is told. The server sets each of these, so nothing that a visitor typed can reach it. */
export type Headline = Pick<Enquiry, "reference" | "topic" | "language">;

// About 18 kB. Teams takes 28 kB, and Slack 40,000 characters.
const mostReferences = 1800;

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

const urgency = (headline: Headline): string => (isUrgent(headline) ? "URGENT: " : "");

export const enquiryLine = (headline: Headline): string =>
  `${urgency(headline)}Enquiry ${headline.reference} (${headline.topic}, ${headline.language})`;

export function digestLines(waiting: Headline[]): string[] {
  const named = waiting.slice(0, mostReferences);
  const groups = Map.groupBy(named, (headline) => `${urgency(headline)}${headline.topic}, ${headline.language}`);
  return [
    `Summary: ${waiting.length} more ${waiting.length === 1 ? "enquiry" : "enquiries"}`,
    ...[...groups].map(([label, group]) => `${label}: ${group.map(({ reference }) => reference).join(", ")}`),
    ...(waiting.length > named.length ? [`… and ${waiting.length - named.length} more`] : []),
  ];
}

export async function postToChat(env: Env, lines: string[]): Promise<void> {
  const format = env.ALERT_WEBHOOK_FORMAT?.trim().toLowerCase() === "teams" ? chatFormats.teams : chatFormats.slack;
  const response = await fetch(env.ALERT_WEBHOOK_URL.trim(), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(format(lines)),
    // A retired hook may redirect to a login page, whose 200 would pass for a delivery.
    redirect: "manual",
    signal: AbortSignal.timeout(alertPolicy.longestSendMs),
  });
  await response.body?.cancel();
  if (!response.ok) throw Object.assign(new Error("The chat hook refused"), { code: `HTTP_${response.status}` });
}
