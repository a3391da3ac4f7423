import sharp from "sharp";
import type { Drawing } from "../../src/schema/drawings";
import type { Content, Entries, Picture } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { inSite } from "../paths";
import { iconSvg } from "./icons";
import { drawIcon } from "./logos";
import { type Drawn, drawBackdrop, drawHero, drawSubject } from "./maps";
import { publish, writeIfChanged } from "./media";
import { inspectPhoto, publishPhoto } from "./photos";
import { colours } from "./shapes";
import { drawSharingCard } from "./sharing";

/** A photograph by its file, or a drawing. `seed` names the place that asks, so that each gets a terrain of its own. */
export type MakePicture = (
  request: { photo: string } | { drawing: Drawing; seed: string },
) => Promise<Omit<Picture, "alt">>;

async function publishDrawing(name: string, { svg, width, height }: Drawn): Promise<Picture> {
  return { src: await publish(`${name}.svg`, svg, () => svg), width, height, alt: "" };
}

const subjects = new Map<string, Drawn>();

export const makePicture: MakePicture = (request) => {
  if ("photo" in request) return publishPhoto(request.photo);
  const drawn = subjects.get(request.seed) ?? drawSubject(request.drawing, request.seed);
  subjects.set(request.seed, drawn);
  return publishDrawing(request.drawing, drawn);
};

/** Fails where `makePicture` would, and writes nothing. */
export const inspectPicture: MakePicture = async (request) => {
  if ("photo" in request) await inspectPhoto(request.photo);
  return { src: "", width: 0, height: 0 };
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
  writeIfChanged(inSite("public/favicon.ico"), toIco(await toPng(icon, 48), 48));
  return {
    small: await publish("icon.svg", icon, () => icon),
    touch: await publish("icon-192.png", icon, () => toPng(icon, 192)),
    large: await publish("icon-512.png", icon, () => toPng(icon, 512)),
  };
}

async function publishSharingCards(entries: Entries): Promise<Record<string, string>> {
  const cards = routesOf(entries).map(async ({ path, entry }) => {
    const card = drawSharingCard(entries.company, entry.title);
    return [
      path,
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
