import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import type { Content, Entries, Picture } from "../../src/content/schema/resolved";
import { slugOf } from "../../src/site/paths";
import { routesOf } from "../../src/site/routes";
import type { MakePicture } from "../content/resolve";
import { inProject } from "../paths";
import { iconSvg } from "./icons";
import { drawIcon } from "./logos";
import { type Drawn, drawBackdrop, drawHero, drawSubject } from "./maps";
import { publish, writeIfChanged } from "./media";
import { colours } from "./shapes";
import { drawSharingCard } from "./sharing";

const photoWidths = [480, 960, 1600];

async function publishDrawing(name: string, { svg, width, height }: Drawn): Promise<Picture> {
  return { src: await publish(`${name}.svg`, svg, () => svg), width, height, alt: "" };
}

/** Upright, at three widths, and without the camera's metadata, which can hold a location. */
async function publishPhoto(name: string): Promise<Omit<Picture, "alt">> {
  const file = inProject("src/content/photos", name);
  if (!existsSync(file)) throw new Error(`src/content/photos/${name} does not exist`);
  const original = readFileSync(file);
  const { width, height } = (await sharp(original).metadata()).autoOrient;
  const widths = [...new Set(photoWidths.map((wanted) => Math.min(wanted, width)))];
  const addresses = await Promise.all(
    widths.map((size) =>
      publish(`${slugOf(path.parse(name).name)}-${size}.webp`, original, () =>
        sharp(original).autoOrient().resize(size).webp().toBuffer(),
      ),
    ),
  );
  return {
    src: addresses.at(-1) ?? "",
    srcSet: addresses.map((address, index) => `${address} ${widths[index]}w`).join(", "),
    width,
    height,
  };
}

const subjects = new Map<string, Drawn>();

export const makePicture: MakePicture = (request, seed) => {
  if ("photo" in request) return publishPhoto(request.photo);
  const drawn = subjects.get(seed) ?? drawSubject(request.drawing, seed);
  subjects.set(seed, drawn);
  return publishDrawing(request.drawing, drawn);
};

const toPng = (svg: string, size: number): Promise<Buffer> =>
  sharp(Buffer.from(svg), { density: (72 * size) / 64 })
    .resize(size)
    .png()
    .toBuffer();

/** An ICO file is a 22-byte directory and, since Windows Vista, may hold a PNG. */
function toIco(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

async function publishIcons(): Promise<Content["media"]["icons"]> {
  const icon = drawIcon();
  writeIfChanged(inProject("public/favicon.ico"), toIco(await toPng(icon, 48), 48));
  return {
    small: await publish("icon.svg", icon, () => icon),
    touch: await publish("icon-192.png", icon, () => toPng(icon, 192)),
    large: await publish("icon-512.png", icon, () => toPng(icon, 512)),
  };
}

async function publishSharingCards(entries: Entries): Promise<Record<string, string>> {
  const cards = routesOf(entries).map(async ({ path: address, entry }) => {
    const card = drawSharingCard(entries.company, entry.title);
    return [
      address,
      await publish("card.png", card, () => sharp(Buffer.from(card)).png({ palette: true, effort: 1 }).toBuffer()),
    ];
  });
  return Object.fromEntries(await Promise.all(cards));
}

/** As files, because in each page they would push the home page past the first round trip of a connection. */
function publishBadge(set: string, name: string): Promise<string> {
  const file = iconSvg(set, name).replace("<svg", `<svg xmlns="http://www.w3.org/2000/svg" color="${colours.mist}"`);
  return publish(`${name}.svg`, file, () => file);
}

/** The pictures that belong to no entry. */
export async function makeSiteMedia(entries: Entries): Promise<Content["media"]> {
  return {
    hero: await publishDrawing("hero", drawHero()),
    backdrops: await Promise.all(
      ["north", "east", "south", "west"].map((seed) => publishDrawing("backdrop", drawBackdrop(seed))),
    ),
    icons: await publishIcons(),
    flags: { en: await publishBadge("circle-flags", "gb"), no: await publishBadge("circle-flags", "no") },
    networks: Object.fromEntries(
      await Promise.all(
        Object.keys(entries.company.social).map(async (name) => [name, await publishBadge("simple-icons", name)]),
      ),
    ),
    sharing: await publishSharingCards(entries),
  };
}
