import { expect, it } from "vitest";
import { readAnswer } from "./post-json";

const ours = { message: "Not stored.", errors: { email: "Wrong." } };

it.each([
  ["our receipt", 201, '{"reference":"KTR-4829"}', { outcome: "accepted", body: { reference: "KTR-4829" } }],
  ["our refusal", 503, JSON.stringify(ours), { outcome: "refused", status: 503, ...ours }],
  ["a 200 without a reference", 200, '{"ok":true}', { outcome: "unknown" }],
  ["a 200 of null", 200, "null", { outcome: "unknown" }],
  ["a hotel's sign-in page", 200, "<h1>Welcome</h1>", { outcome: "unknown" }],
  ["a receipt that was cut off", 201, '{"reference":"KT', { outcome: "unknown" }],
  ["a gateway that lost the answer", 502, "Bad Gateway", { outcome: "unknown", status: 502 }],
  ["a gateway that gave up waiting", 524, '{"message":"Timed out"}', { outcome: "unknown", status: 524 }],
  ["a firewall's refusal", 403, '{"message":"Forbidden"}', { outcome: "refused", status: 403 }],
  ["a crash", 500, "error code: 1101", { outcome: "refused", status: 500 }],
])("reads %s", async (_, status, body, expected) => {
  expect(await readAnswer(new Response(body, { status, statusText: "Gateway words" }), "reference")).toEqual(expected);
});
