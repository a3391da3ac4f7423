import { ne, sql } from "drizzle-orm";
import { decodeBase64, encodeBase64 } from "hono/utils/encode";
import { enquiries } from "../../db/schema";
import { fieldNames } from "../../enquiries/fields";
import type { Channel } from "../channel";
import { hmac } from "../hmac";
import { postToHook } from "../post";
import { SendError } from "../send-error";

const postedFields = [...fieldNames, "attachment", "topic", "language", "sourcePage", "campaign"] as const;

async function signatureOf(content: string, secret = ""): Promise<string> {
  const key = /^whsec_([A-Za-z\d+/]{2,}={0,2})$/.exec(secret.trim())?.[1];
  if (!key) throw new SendError("BAD_SECRET", "LEAD_WEBHOOK_SECRET must be whsec_ and a key in base64");
  return `v1,${encodeBase64(await hmac(decodeBase64(key), content))}`;
}

/** Posts each lead whole, as https://www.standardwebhooks.com specifies. */
export function webhookChannel(env: Env): Channel | undefined {
  const url = env.LEAD_WEBHOOK_URL?.trim();
  if (!url) return undefined;

  async function post(type: string, timestamp: string, reference: string, fields: object): Promise<void> {
    const body = JSON.stringify({ type, timestamp, data: { reference, ...fields } });
    // The id is the same on every try, so that a receiver can tell a repeat.
    const [id, sentAt] = [`msg_${reference}`, String(Math.floor(Date.now() / 1000))];
    const response = await postToHook(url, body, {
      "webhook-id": id,
      "webhook-timestamp": sentAt,
      "webhook-signature": await signatureOf(`${id}.${sentAt}.${body}`, env.LEAD_WEBHOOK_SECRET),
    });
    await response.body?.cancel();
  }

  return {
    name: "webhook",
    reportedAs: "webhook",
    backsOff: sql`true`,
    // A CRM wants the lead even if somebody has answered it meanwhile.
    waitsWhile: () => ne(enquiries.status, "spam"),
    send(enquiry) {
      const fields = Object.fromEntries(postedFields.map((name) => [name, enquiry[name] || null]));
      return post(`${enquiry.kind}.created`, enquiry.createdAt, enquiry.reference, fields);
    },
    sendSignup({ email, language, createdAt, ...consents }, reference, signedUpAt) {
      const consentText = (signedUpAt !== createdAt && consents.renewedConsentText) || consents.consentText;
      const fields = { email, language, consentText, firstConsentAt: createdAt };
      return post("subscriber.created", signedUpAt, reference, fields);
    },
  };
}
