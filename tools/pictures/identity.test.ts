import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { wcagContrast } from "culori";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { brandSchema } from "../../src/schema/brand";
import { paletteOf } from "../../src/schema/palette";
import { place } from "./artwork";
import { readIdentity } from "./identity";
import { drawLogoKit } from "./logo-kit";
import { svg } from "./shapes";

const saved = (name) => readFileSync(new URL(`test-logos/${name}.svg`, import.meta.url), "utf8");
const logoWith = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 20 20">${body}</svg>`;
const tile = (fill) => `<rect width="10" height="10" fill="${fill}"/>`;
const { light, dark } = paletteOf();

async function identityWith(files, brand = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "varde-logo-"));
  mkdirSync(path.join(root, "src/content"), { recursive: true });
  for (const [name, data] of Object.entries(files)) writeFileSync(path.join(root, "src/content", name), data);
  const problems = [];
  const identity = await readIdentity(root, "Bryggen & Co", brand, problems);
  rmSync(root, { recursive: true });
  return { ...identity, problems };
}

/** The colours that cover at least a hundredth of the artwork, most used first. */
async function coloursOf(artwork) {
  const drawn = svg(200, 200, place(artwork, { x: 0, y: 0, width: 200, height: 200 }));
  const pixels = (await sharp(Buffer.from(drawn)).raw().toBuffer()).toString("hex").match(/.{8}/g);
  const solid = pixels.filter((pixel) => pixel.endsWith("ff")).map((pixel) => `#${pixel.slice(0, 6)}`);
  const count = (colour) => solid.filter((other) => other === colour).length;
  const used = [...new Set(solid)].filter((colour) => count(colour) > solid.length / 100);
  return used.sort((a, b) => count(b) - count(a));
}

const shapeOf = ({ crop }) => crop.width / crop.height;

describe("the logo", () => {
  test("a wide one from Figma stands without the name, gets light letters on dark, and its symbol is the icon", async () => {
    const { logo, problems } = await identityWith({ "logo.svg": saved("figma-wide") });
    expect([problems, logo.showsName]).toEqual([[], true]);
    expect(await coloursOf(logo.onLight)).toEqual(expect.arrayContaining(["#14261f", "#d1432f"]));
    expect(await coloursOf(logo.onDark)).toEqual(expect.arrayContaining([light.page, "#d1432f"]));
    expect(await coloursOf(logo.onDark)).not.toContain("#14261f");
    expect(shapeOf(logo.symbol)).toBeCloseTo(52 / 58, 1);
  });

  test("one from Illustrator loses its artboard and editing data, and keeps the colours of its classes", async () => {
    const { logo, problems } = await identityWith({ "logo.svg": `\ufeff${saved("illustrator-square")}` });
    expect([problems, logo.showsName]).toEqual([[], false]);
    expect(shapeOf(logo.onLight)).toBeCloseTo(1, 1);
    expect((await coloursOf(logo.onLight)).sort()).toEqual(["#10204b", "#19b6a4", "#ffffff"]);
    expect((await coloursOf(logo.onDark)).sort()).toEqual([dark.page, "#19b6a4", light.page].sort());
    expect(logo.onLight.source).not.toMatch(/adobe|<style|style="[^"]*fill/i);
  });

  test.each([
    ["no stated colour", '<rect width="10" height="10"/>', "#000000", light.page],
    ["currentColor", tile("currentColor"), "#000000", light.page],
    ["white", tile("white"), dark.page, "#ffffff"],
    ["a colour for both grounds", `${tile("#d1432f")}<circle cx="5" cy="5" r="2"/>`, "#d1432f", "#d1432f"],
  ])("one in %s shows on both grounds", async (_, body, onLight, onDark) => {
    const { logo } = await identityWith({ "logo.svg": logoWith(body) });
    expect([(await coloursOf(logo.onLight))[0], (await coloursOf(logo.onDark))[0]]).toEqual([onLight, onDark]);
  });

  test("a dark embedded image gets a light plate", async () => {
    const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: "#000" } })
      .png()
      .toBuffer();
    const image = `<image width="10" height="10" href="data:image/png;base64,${png.toString("base64")}"/>`;
    const { logo } = await identityWith({ "logo.svg": logoWith(image) });
    expect(await coloursOf(logo.onDark)).toEqual(["#000000", light.page]);
  });

  test("the firm's own version for dark grounds, and its word on the name, come first", async () => {
    const files = { "logo.svg": logoWith(tile("#000")), "logo-on-dark.svg": logoWith(tile("#0f0")) };
    const { logo } = await identityWith(files, { logoShowsName: true });
    expect([await coloursOf(logo.onDark), logo.showsName]).toEqual([["#00ff00"], true]);
  });

  test("nothing that can run reaches the brand kit", async () => {
    const identity = await identityWith({
      "logo.svg": logoWith(`<script>alert(1)</script>
        <a href="javascript:alert(2)"><rect width="9" height="9" onclick="alert(3)"/><set attributeName="href" to="javascript:alert(4)"/></a>
        <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="alert(5)"/></foreignObject>
        <iframe xmlns="http://www.w3.org/1999/xhtml" src="javascript:alert(6)"/>
        <h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(7)</h:script>`).replace(
        "<svg",
        '<svg onload="alert(8)"',
      ),
    });
    const [standard] = drawLogoKit({ name: "A <b> & Co", tagline: "Tagline" }, identity);
    expect(identity.problems).toEqual([]);
    expect(standard.svg).toContain('<rect width="9"');
    expect(standard.svg).not.toMatch(/alert|<b>/);
    expect((await sharp(Buffer.from(standard.svg)).metadata()).width).toBe(400);
  });

  test.each([
    ["live text", logoWith("<text>Firm</text>"), /text as outlines/],
    ["a linked image", logoWith('<image href="logo.png"/>'), /needs another file, logo.png/],
    ["a cut-off file", logoWith("<g>\n<rect"), /damaged at line 2/],
    ["a renamed PNG", Buffer.from([0x89, 0x50, 0x4e, 0x47]), /is not SVG/],
    ["nothing", logoWith(""), /draws nothing/],
    ["too much", logoWith(tile("red").repeat(3000)), /over 100 kB/],
  ])("one with %s is refused, with what to do", async (_, file, message) => {
    expect((await identityWith({ "logo.svg": file })).problems).toEqual([
      { file: "src/content/logo.svg", field: "", message: expect.stringMatching(message) },
    ]);
  });

  test("without one, the name's initial stands on a tile in the firm's colour", async () => {
    const { logo, problems } = await identityWith({}, { colours: { highlight: "#0050c8" } });
    expect([problems, await coloursOf(logo.onDark)]).toEqual([[], ["#0050c8", "#ffffff"]]);
  });
});

describe("the colours", () => {
  const mistakesIn = (colours) =>
    brandSchema.safeParse({ colours }).error?.issues.map(({ path, message }) => `${path.at(-1)}: ${message}`) ?? [];

  test.each(["#0A1A24", "0a1a24", " rgb(10, 26, 36) "])("%j is read as a designer hands it over", (dark) => {
    expect(brandSchema.parse({ colours: { dark } }).colours).toEqual({ dark: "#0a1a24" });
  });

  test.each([
    [{ dark: "" }, /^dark: must be a solid colour in quotes/],
    [{ dark: "#0a1a2480" }, /^dark: must be a solid colour/],
    [{ dark: "#777" }, /^dark: gives text on a light ground a contrast of 3\.7:1.* darker/],
    [{ light: "#999" }, /^light: gives text .* lighter/],
    [{ link: "#4aa3df" }, /^link: gives a link on a light ground a contrast of 2\.2:1/],
    [{ highlight: "#7a7a7a" }, /^highlight: gives the text of a button a contrast of 4\.2:1/],
  ])("%j is refused", (colours, message) => {
    expect(mistakesIn(colours)).toContainEqual(expect.stringMatching(message));
  });

  test.each([
    { dark: "#000", light: "#fff", highlight: "#c8102e" },
    { dark: "#001f5b", light: "#f5f8fc", highlight: "#00c2a8" },
    { dark: "#12332a", light: "#fbf7ef", highlight: "#f2c14e" },
    { dark: "#2b1238", highlight: "#5b2bd6", link: "#5b2bd6" },
  ])("%j is taken", (colours) => expect(mistakesIn(colours)).toEqual([]));

  test("whatever is taken has AA for all text, on every ground", () => {
    const hex = (min, max) =>
      fc
        .array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 })
        .map((bytes) => `#${Buffer.from(bytes).toString("hex")}`);
    const brands = fc.record({ dark: hex(0, 90), light: hex(215, 255), highlight: hex(0, 255) });
    const taken = fc.sample(brands, { seed: 1, numRuns: 200 }).filter((colours) => mistakesIn(colours).length === 0);
    expect(taken.length).toBeGreaterThan(40);
    for (const { light, dark, highlight } of taken.map(paletteOf)) {
      expect(wcagContrast(highlight.label, highlight.fill)).toBeGreaterThanOrEqual(4.5);
      expect(wcagContrast(dark.page, highlight.wash)).toBeGreaterThanOrEqual(4.5);
      for (const { page, tint, card, deep = page, hairline, edge, ...text } of [light, dark])
        for (const ground of [page, tint, card, deep])
          for (const colour of Object.values(text)) expect(wcagContrast(colour, ground)).toBeGreaterThanOrEqual(4.5);
    }
  });
});
