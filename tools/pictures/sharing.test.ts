import sharp from "sharp";
import { expect, test } from "vitest";
import { letter } from "./lettering";
import { drawSharingCard } from "./sharing";

const company = { name: "Firm", tagline: "Tagline" };

/** The part of the image that a title must leave alone: the logo's band, and the right-hand side. */
async function surroundings(title) {
  const image = sharp(Buffer.from(drawSharingCard(company, title)));
  const parts = [
    { left: 0, top: 0, width: 1200, height: 140 },
    { left: 850, top: 0, width: 350, height: 630 },
  ];
  return Buffer.concat(await Promise.all(parts.map((part) => image.clone().extract(part).raw().toBuffer())));
}

test.each([
  ["135 characters", "Åtte brede ord om MMM ".repeat(7).slice(0, 135)],
  ["600 characters", "Mange ord ".repeat(60)],
  ["one long word", "sikkerhet".repeat(9)],
])("a title of %s stays clear of the logo and the beacon", async (_, title) => {
  expect((await surroundings(title)).equals(await surroundings("A"))).toBe(true);
});

test("letters beyond Western Europe's, and arrows, each get a shape of their own", () => {
  const outlineOf = (text) =>
    letter(text, 60)
      .at(0, 0, "")
      .match(/ d="(.*)"/)[1];
  const outlines = [..."šČŁŋŧđ→≥ΩЖ"].map(outlineOf);
  expect(new Set(outlines).size).toBe(outlines.length);
  expect(outlines).not.toContain("");
  expect(outlineOf("A漢")).toBe(outlineOf("A"));
});
