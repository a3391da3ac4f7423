import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readIdentity } from "./identity";
import { rasterise } from "./logo";

const saved = (name) => readFileSync(new URL(`test-logos/${name}.svg`, import.meta.url), "utf8");
const logoWith = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">${body}</svg>`;
const tile = (fill, x = 0) => `<rect x="${x}" width="10" height="10" fill="${fill}"/>`;
const asPng = (body) =>
  sharp(Buffer.from(logoWith(body)), { density: 720 })
    .png()
    .toBuffer();

async function identityWith(files, { brand = {}, logos } = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "varde-logo-"));
  mkdirSync(path.join(root, "src/content/photos"), { recursive: true });
  for (const [name, data] of Object.entries(files)) writeFileSync(path.join(root, "src/content", name), data);
  const file = "src/content/pages/brand-assets.yaml";
  const sources = [
    { group: "company", value: { name: "Bryggen & Co" } },
    { group: "brand", value: brand },
    { group: "pages", id: "brand-assets", file, value: { logos }, locate: () => ({ file }) },
  ];
  const problems = [];
  const identity = await readIdentity(root, sources, problems);
  rmSync(root, { recursive: true });
  return { ...identity, problems };
}

/** The colour at each of these shares of its width, half-way down. */
async function coloursAt(picture, ...shares) {
  const { data, info } = await rasterise(picture, { width: 400, height: 400 })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const starts = shares.map((share) => 4 * (Math.floor(info.height / 2) * info.width + Math.floor(info.width * share)));
  return starts.map((start) => data.toString("hex", start, start + 4));
}

test("a logo keeps its whole canvas, a Display P3 colour and a faint shape", async () => {
  const drawn = logoWith(`${tile("color(display-p3 1 0 0)")}<g opacity=".2">${tile("#fff", 30)}</g>`);
  const { logo, problems } = await identityWith({ "logo.svg": drawn });
  expect([problems, String(logo.onLight.bytes), String(logo.onDark.bytes)]).toEqual([[], drawn, drawn]);
  expect(await coloursAt(logo.onDark, 0.1, 0.5, 0.9)).toEqual(["ff0000ff", "00000000", "ffffff33"]);
});

test.each([
  ["black lettering beside a large bright symbol", `${tile("#f80")}<path d="M12 4h1v1h-1zm2 0h1v1h-1z"/>`, true],
  ["no stated colour", '<rect width="10" height="10"/>', true],
  ["white", tile("#fff"), false],
  ["black inside a bright shape", `${tile("#f80")}<circle cx="5" cy="5" r="3"/>`, false],
])("a logo with %s stands on a plate: %#", async (_, body, needsPlate) => {
  for (const files of [{ "logo.svg": logoWith(body) }, { "logo.png": await asPng(body) }]) {
    const { logo, problems } = await identityWith(files);
    expect([logo.onDark.needsPlate, logo.onLight.needsPlate, logo.showsName]).toEqual([needsPlate, false, true]);
    const advice = { isWarning: true, message: expect.stringContaining("Add logo-on-dark") };
    expect(problems).toMatchObject(needsPlate ? [advice] : []);
  }
});

test("the firm's own version for dark grounds, its icon and its word on the name are used", async () => {
  const files = {
    "logo.svg": logoWith(tile("#000")),
    "logo-on-dark.png": await asPng(tile("#0f0")),
    "Icon.PNG": await asPng(tile("#00f")),
  };
  const { logo, icon, problems } = await identityWith(files, { brand: { logoShowsName: false } });
  expect([problems, logo.onDark.needsPlate, logo.showsName]).toEqual([[], false, false]);
  expect([await coloursAt(logo.onDark, 0.1), await coloursAt(icon, 0.1)]).toEqual([["00ff00ff"], ["0000ffff"]]);
});

test("the initial stands in for an icon, and for a logo", async () => {
  const brand = { colours: { highlight: "#00c2a8" } };
  const { icon } = await identityWith({ "logo.svg": saved("figma-wide") }, { brand });
  const { logo } = await identityWith({}, { brand });
  expect([await coloursAt(icon, 0.05), logo.onDark.bytes]).toEqual([["00c2a8ff"], icon.bytes]);
});

test("a logo that an earlier release took still builds, less its editor's data and scripts", async () => {
  const scripted = logoWith(`<script>alert(1)</script><a href="javascript:alert(2)">${tile("red")}</a>`);
  const bare = '<svg width="10" height="10" onload="alert(3)"><rect width="9" height="9"/></svg>';
  for (const file of [saved("figma-wide"), `\ufeff${saved("illustrator-square")}`, scripted, bare]) {
    const { logo, problems } = await identityWith({ "logo.svg": file });
    expect(problems.filter(({ isWarning }) => !isWarning)).toEqual([]);
    expect(logo.onLight.name).toBe("logo");
    expect(String(logo.onLight.bytes)).not.toMatch(/alert|Generator|pgf/);
  }
});

test.each([
  ["live text", logoWith("<text>Firm</text>"), /text as outlines/],
  ["a linked image", logoWith('<image href="logo.png"/>'), /shows another file/],
  ["a cut-off file", logoWith("<g>\n<rect"), /damaged at line 2/],
  ["a renamed PNG", Buffer.from([0x89, 0x50, 0x4e, 0x47]), /is damaged/],
  ["nothing", logoWith(""), /draws nothing/],
  ["too much", logoWith(tile("red").repeat(3000)), /over 100 kB/],
])("a logo with %s is refused, with what to do", async (_, file, message) => {
  expect((await identityWith({ "logo.svg": file })).problems).toEqual([
    { file: "src/content/logo.svg", field: "", message: expect.stringMatching(message) },
  ]);
});

test("no logo file is passed over in silence", async () => {
  const { problems } = await identityWith({ "logo.svg": logoWith(tile("red")), "logo.png": "", "icon.jpg": "" });
  expect(problems.map(({ file, message }) => `${path.basename(file)} ${message}`).sort()).toEqual([
    "icon.jpg is not used. Save it as SVG or PNG",
    "logo.png is not used, since logo.svg is. Delete one",
  ]);
});

test("the kit offers the files that the firm has, and names a version that has none", async () => {
  const { kit, problems } = await identityWith(
    { "logo.svg": logoWith(tile("red")), "photos/wide.png": await asPng(tile("red")) },
    { logos: { standard: {}, horizontal: { file: "wide.png" }, minimal: {}, white: { file: "gone.svg" } } },
  );
  expect(kit).toEqual([
    { id: "standard", filename: "bryggen-and-co-logo-standard.svg", width: 40, height: 10, svg: logoWith(tile("red")) },
    {
      id: "horizontal",
      filename: "bryggen-and-co-logo-horizontal.png",
      width: 400,
      height: 100,
      png: expect.any(String),
    },
  ]);
  expect(problems.map(({ field, isWarning }) => [field, isWarning])).toEqual([
    ["logos.white.file", undefined],
    ["logos.minimal", true],
  ]);
});
