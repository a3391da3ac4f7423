import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { siteIn } from "../site/site";

const words = "prices+moved";
const shownText = (html) => html.replace(/<[^>]*>/g, "");

test.each([
  ["/estimate", "api=small"],
  ["/incident", "aware=2026-01-05T10:00"],
  ["/no/incident", "aware=2026-01-05T10:00&rules=gdpr"],
  ["/compliance/check", "eu=yes&sector=energy&staff=900"],
  ["/contact", "from=/estimate&api=small"],
  ["/contact", "from=/compliance/check&eu=yes&sector=energy&staff=900"],
])("%s?%s repeats no words of a link outside an input", async (path, answers) => {
  const { reads } = siteIn("en").routes.get(path.replace("/no/", "/"));
  for (const name of Object.keys(reads)) {
    for (const query of [`${name}=${words}`, `${answers}&${name}=${words}`]) {
      const { status, text } = await send(`${path}?${query}`);
      expect(status, query).toBe(200);
      expect(shownText(text), query).not.toMatch(/prices\W+moved/i);
    }
  }
});

test.each(["rules", "classified", "fixed", "sent-gdpr-72h"])(
  "the calendar file repeats no words in %s",
  async (name) => {
    const { text } = await send(`/incident.ics?aware=2026-01-05T10:00&${name}=${words}`);
    expect(text).toContain("BEGIN:VEVENT");
    expect(text.replaceAll("\r\n ", "")).not.toMatch(/prices\W+moved/i);
  },
);
