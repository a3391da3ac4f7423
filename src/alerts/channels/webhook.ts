import { ne } from "drizzle-orm";
import { decodeBase64, encodeBase64 } from "hono/utils/encode";
import { contactSubmissions as enquiries } from "../../db/schema";
import { fieldNames } from "../../enquiries/fields";
import type { Channel } from "../channel";
import { hmac } from "../hmac";
import { postToHook } from "../post";
import { SendError } from "../send-error";

const postedFields = [...fieldNames, "attachment", "topic", "language", "sourcePage", "campaign"] as const;

interface LeadEvent {
  type: string;
  timestamp: string;
  data: { reference: string } & Record<string, unknown>;
}

async function signatureOf(content: string, secret = ""): Promise<string> {
  const key = /^whsec_([A-Za-z\d+/]{2,}={0,2})$/.exec(secret.trim())?.[1];
  if (!key) throw new SendError("BAD_SECRET", "LEAD_WEBHOOK_SECRET must be whsec_ and a key in base64");
  return `v1,${encodeBase64(await hmac(decodeBase64(key), content))}`;
}

/** Posts each lead whole, as https://www.standardwebhooks.com specifies. */
export function webhookChannel(env: Env): Channel | undefined {
  const url = env.LEAD_WEBHOOK_URL?.trim();
  if (!url) return undefined;

  async function post(event: LeadEvent): Promise<void> {
    // The same on every try, so that a receiver can tell a repeat.
    const id = `msg_${event.data.reference}`;
    const [body, timestamp] = [JSON.stringify(event), String(Math.floor(Date.now() / 1000))];
    const response = await postToHook(url, body, {
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": await signatureOf(`${id}.${timestamp}.${body}`, env.LEAD_WEBHOOK_SECRET),
    });
    await response.body?.cancel();
  }

  return {
    name: "webhook",
    healthKey: "webhook",
    failureEvent: "webhook.failed",
    // A CRM wants the lead even if somebody has answered it meanwhile.
    isWantedWhile: () => ne(enquiries.status, "spam"),
    send: (enquiry) =>
      post({
        type: `${enquiry.kind}.created`,
        timestamp: enquiry.createdAt,
        data: {
          reference: enquiry.reference,
          ...Object.fromEntries(postedFields.map((name) => [name, enquiry[name]])),
        },
      }),
    sendSignup: ({ reference, at, subscriber }) =>
      post({
        type: "subscriber.created",
        timestamp: at,
        data: {
          reference,
          email: subscriber.email,
          language: subscriber.language,
          consentText: (at !== subscriber.createdAt && subscriber.renewedConsentText) || subscriber.consentText,
          firstConsentAt: subscriber.createdAt,
        },
      }),
  };
}
