import { loadNodeIcon } from "@iconify/utils/lib/loader/node-loader";
import sharp from "sharp";
import { type Language, languages } from "../../src/i18n/languages";
import type { Media } from "../../src/schema/brand";
import type { Entries } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { publish, writeOutput } from "../output";
import type { Identity } from "./identity";
import { rasterise } from "./logo";
import { type PictureFile, publishPicture } from "./photos";
import { sharingCards } from "./sharing";
import { publishMap } from "./terrain";

const flagOf: Record<Language, string> = { en: "gb", no: "no" };

/** The URL of a file for each key. */
async function publishEach<Key extends string>(
  keys: readonly Key[],
  publishOne: (key: Key) => Promise<string>,
): Promise<Record<Key, string>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await publishOne(key)])));
}

async function publishAppIcons(icon: PictureFile): Promise<Media["icons"]> {
  const toPng = async (size: number): Promise<Buffer> =>
    sharp(await rasterise(icon, size, size).png().toBuffer())
      .resize(size, size, { fit: "contain", background: "#0000" })
      .toBuffer();
  const publishAt = (size: number): Promise<string> => publish(`icon-${size}.png`, icon.bytes, () => toPng(size));

  // An ICO file is a 22-byte directory and, since Windows Vista, may hold a PNG.
  const png = await toPng(48);
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, 48, 48, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  writeOutput("public/favicon.ico", Buffer.concat([directory, png]));
  const small = icon.format === "svg" ? await publish("icon.svg", icon.bytes) : await publishAt(96);
  return { small, touch: await publishAt(192), large: await publishAt(512) };
}

/** The pictures that belong to no entry. */
export async function makeSiteMedia(entries: Entries, identity: Identity): Promise<Media> {
  const { company } = entries;
  const { palette, logo } = identity;
  const publishCard = await sharingCards(company, identity);
  const publishLogo = async (file: Identity["logo"]["onDark"]): Promise<Media["logo"]["onDark"]> => ({
    ...(await publishPicture(file)),
    needsPlate: file.needsPlate,
  });
  const titles = Object.fromEntries(routesOf(entries).map(({ path, entry }) => [path, entry.title]));

  /** As a file, because icons in each page would push the home page past the first round trip of a connection. */
  async function publishIcon(set: string, name: string): Promise<string> {
    const icon = await loadNodeIcon(set, name, { scale: 0, addXmlNs: true });
    if (!icon) throw new Error(`${set} has no icon named ${name}`);
    return publish(`${name}.svg`, icon.replace("<svg", `<svg color="${palette.dark.muted}"`));
  }

  return {
    themeColour: palette.dark.page,
    logo: { ...logo, onLight: await publishLogo(logo.onLight), onDark: await publishLogo(logo.onDark) },
    icons: await publishAppIcons(identity.icon),
    hero: await publishMap("hero", company.name, palette),
    backdrops: await Promise.all(
      ["north", "east", "south", "west"].map((seed) => publishMap("backdrop", seed, palette)),
    ),
    flags: await publishEach(languages, (language) => publishIcon("circle-flags", flagOf[language])),
    networks: await publishEach(Object.keys(company.social), (name) => publishIcon("simple-icons", name)),
    sharing: await publishEach(Object.keys(titles), (path) => publishCard(titles[path] ?? "")),
  };
}
