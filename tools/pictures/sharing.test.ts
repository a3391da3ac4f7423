import { readFileSync, rmSync } from "node:fs";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { paletteOf } from "../../src/schema/palette";
import { inSite } from "../paths";
import { monogram } from "./logo";
import { sharingCards } from "./sharing";

const palette = paletteOf();
const identity = { palette, logo: { onDark: await monogram("Firm", palette) } };
const firm = { name: "Firm", tagline: "Tagline" };
const publishCard = await sharingCards(firm, identity);
const published = new Set();
afterAll(() => {
  for (const file of published) rmSync(file);
});

async function draw(title, publishOne = publishCard) {
  const file = inSite(`public${await publishOne(title)}`);
  published.add(file);
  return readFileSync(file);
}

const greys = async (title) =>
  sharp(await draw(title))
    .greyscale()
    .raw()
    .toBuffer();

/** The box around what a title adds to the image. */
async function inkOf(title) {
  const [without, drawn] = [await greys(""), await greys(title)];
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  drawn.forEach((grey, index) => {
    if (grey - without[index] < 100) return;
    const [x, y] = [index % 1200, Math.floor(index / 1200)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x),
      bottom: Math.max(box.bottom, y),
    });
  });
  return box;
}

test.each([
  ["a few words", "Sikkerhet i skyen"],
  ["135 characters", "Åtte brede ord om MMM ".repeat(7).slice(0, 135)],
  ["600 characters", "Mange ord ".repeat(60)],
  ["one long word", "sikkerhet".repeat(9)],
])("a title of %s is drawn, between the logo and the tagline and clear of the summit", async (_, title) => {
  const { left, top, right, bottom } = await inkOf(title);
  expect(right - left).toBeGreaterThan(500);
  expect(bottom - top).toBeGreaterThan(10);
  expect(top).toBeGreaterThan(140);
  expect(bottom).toBeLessThan(520);
  expect(right).toBeLessThan(850);
});

test("the map lies behind the logo's plate", async () => {
  const blank = await sharp({ create: { width: 380, height: 52, channels: 4, background: "#0000" } })
    .png()
    .toBuffer();
  const logo = { onDark: { bytes: blank, format: "png", needsPlate: true }, showsName: true };
  const card = await draw("", await sharingCards(firm, { palette, logo }));
  const plate = await sharp(card).extract({ left: 90, top: 72, width: 360, height: 40 }).greyscale().raw().toBuffer();
  expect(Math.max(...plate) - Math.min(...plate)).toBeLessThan(4);
});

test("a title gives the same URL each time, and another title another", async () => {
  await Promise.all(["Title", "Other"].map((title) => draw(title)));
  const [first, second, other] = await Promise.all(["Title", "Title", "Other"].map(publishCard));
  expect([second, other].map((url) => url === first)).toEqual([true, false]);
});

test("letters beyond Western Europe's, and arrows, each get a shape of their own", async () => {
  const cards = await Promise.all(["", ..."šČŁŋŧđ→≥ΩЖ"].map((title) => draw(title)));
  expect(new Set(cards.map(String)).size).toBe(11);
});

test.each([
  ["what no font has", "A漢🚀🛡️🇳🇴✅\x96B", "AB"],
  ["an accent that is saved apart from its letter", "Kárášjohka på".normalize("NFD"), "Kárášjohka på"],
])("%s is not drawn as a box", async (_, title, shown) => {
  expect((await draw(title)).equals(await draw(shown))).toBe(true);
});
