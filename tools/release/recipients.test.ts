import { expect, test } from "vitest";
import { readSources } from "../content/read";
import { unnamedRecipients } from "./recipients";

const policy = (await readSources()).find(({ id }) => id === "privacy-policy");
const hooks = ["ALERT_WEBHOOK_URL", "LEAD_WEBHOOK_URL"];

/** The fixture's policy, with this text under its recipients. Every other section names both kinds, which must not count. */
function refusals(body, settings, id = "recipients") {
  const elsewhere = { en: "chat, CRM", no: "chat, CRM" };
  const sections = policy.value.sections.map((section) =>
    section.id === "recipients" ? { ...section, id, body } : { ...section, body: elsewhere },
  );
  return unnamedRecipients([{ ...policy, value: { sections } }], settings).map(
    ({ file, message }) => `${file.match(/\w+\.md$/)} ${message.split(" ")[0]}`,
  );
}

test("a hook is refused until the privacy policy names its recipient, in each language", () => {
  const none = { en: "Cloudflare", no: "Cloudflare" };
  const both = { en: "Our Chat provider, and our CRM", no: "Chatten vår og CRM-systemet" };
  expect(refusals(none, ["MAIL_TO"])).toEqual([]);
  expect(refusals(none, ["ALERT_WEBHOOK_URL"])).toEqual(["en.md ALERT_WEBHOOK_URL", "no.md ALERT_WEBHOOK_URL"]);
  expect(refusals({ ...both, no: "Chatten vår" }, hooks)).toEqual(["no.md LEAD_WEBHOOK_URL"]);
  expect(refusals(both, hooks)).toEqual([]);
  expect(refusals(both, hooks, "renamed")).toHaveLength(4);
});
