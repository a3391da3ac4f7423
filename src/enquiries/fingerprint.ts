import { sha256 } from "hono/utils/crypto";
import type { Draft } from "./draft";
import { fieldNames } from "./fields";

/** Stored fingerprints hash these by position, so this list never changes. A field that was added later counts only when it is filled in. */
const firstFields = ["firstName", "lastName", "email", "phone", "company", "message"] as const;

const laterFields = [...fieldNames, "attachment" as const]
  .filter((name) => !firstFields.some((first) => first === name))
  .sort();

/** The same for the same content on the same UTC day. */
export async function fingerprintOf(draft: Draft, time: Date): Promise<string> {
  const content = [
    time.toISOString().slice(0, 10),
    ...firstFields.map((name) => draft[name] ?? ""),
    draft.topic,
    draft.status === "spam",
    ...laterFields.flatMap((name) => (draft[name] ? [[name, draft[name]]] : [])),
  ];
  return String(await sha256(JSON.stringify(content)));
}
