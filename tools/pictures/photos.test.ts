import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { inSite } from "../paths";
import { findPhoto, makePhoto } from "./photos";

function saved(name, bytes) {
  const root = mkdtempSync(path.join(tmpdir(), "varde-photos-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const file = path.join(root, "src/content/photos", name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  return { root, file };
}

async function published(file) {
  const picture = await makePhoto(file, true);
  onTestFinished(() => rmSync(inSite(`public${picture.src}`)));
  return { ...picture, bytes: readFileSync(inSite(`public${picture.src}`)) };
}

const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 50">${inner}</svg>`;

test("a name is found however macOS or a form wrote it, but only with its own capitals", () => {
  const { root, file } = saved("blåbær/på-tur.png".normalize("NFD"), "");
  const find = (name) => findPhoto(root, "src/content/articles/a.en.md", name);
  const name = "blåbær/på-tur.png";
  for (const typed of [name, encodeURI(name.normalize("NFD")), `../photos/${name}`, `/src/content/photos/${name}`])
    expect(find(typed)).toBe(file);
  expect(() => find("Blåbær/på-tur.png")).toThrow("src/content/photos/Blåbær/på-tur.png does not exist");
});

test.each(["webp", "gif"])("an animated %s keeps every frame", async (format) => {
  const frames = ["red", "green", "blue"].map((background) => ({
    create: { width: 8, height: 5, channels: 3, background },
  }));
  const animation = await sharp(frames, { join: { animated: true } })
    .toFormat(format)
    .toBuffer();
  const { bytes, width, height } = await published(saved(`demo.${format}`, animation).file);
  expect([(await sharp(bytes).metadata()).pages, width, height]).toEqual([3, 8, 5]);
});

test("a diagram is published as it was drawn", async () => {
  const label =
    '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml"><b>Do</b> <i>not</i> reboot</p></foreignObject>';
  const drawn = svg(`<style>.a{fill:red}</style><text style="fill:teal">Patch online=yes</text>${label}`);
  const { src, bytes, width, height } = await published(saved("Flow.svg", drawn).file);
  expect(src).toMatch(/^\/media\/flow-\w+\.svg$/);
  expect([String(bytes), width, height]).toEqual([drawn, 80, 50]);
});

test.each([
  ["<script>alert(1)</script>", "holds a script"],
  ['<rect onclick="alert(1)"/>', "holds a script"],
  ['<a href="javascript:alert(1)"/>', "holds a script"],
  ['<image href="logo.png"/>', "shows another file"],
])("a diagram with %s is named", async (inner, message) => {
  const { file } = saved("flow.svg", svg(inner));
  await expect(makePhoto(file, false)).rejects.toThrow(`flow.svg ${message}`);
  await expect(makePhoto(file, true)).rejects.toThrow(`flow.svg ${message}`);
});

test("a diagram loses what its editor left in it, as a photograph does", async () => {
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
    .withExif({ IFD0: { Artist: "secret artist" } })
    .jpeg()
    .toBuffer();
  const file = `<?xml version="1.0" encoding="iso-8859-1"?><!--! secret comment -->
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
      viewBox="0 0 80 50" sodipodi:docname="secret.svg" content="&lt;mxfile name='secret page'/&gt;">
      <title>secret title</title><desc>secret desc</desc><metadata>secret author</metadata>
      <g data-name="secret layer"><text>Blåbær</text></g>
      <image href="data:image/jpeg;base64,${photo.toString("base64")}"/></svg>`;
  const text = String((await published(saved("flow.svg", Buffer.from(file, "latin1")).file)).bytes);
  expect(text).toContain("<text>Blåbær</text>");
  expect(text).not.toContain("secret");
  const { width, exif } = await sharp(Buffer.from(text.match(/base64,([^"]+)/)[1], "base64")).metadata();
  expect([width, exif]).toEqual([8, undefined]);
});
