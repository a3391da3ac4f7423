import { loadNodeIcon } from "@iconify/utils/lib/loader/node-loader";
import { image } from "@takumi-rs/helpers";
import type { Media } from "../../src/schema/brand";
import type { Entries } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { publish, writeOutput } from "../output";
import type { Identity } from "./identity";
import { renderer } from "./lettering";
import { rasterise } from "./logo";
import { type PictureFile, publishPicture } from "./photos";
import { sharingCards } from "./sharing";
import { publishMap } from "./terrain";

const backdropSeeds = ["north", "east", "south", "west"];

/** The URL of a file for each key. */
const publishEach = async (keys: string[], urlOf: (key: string) => Promise<string>): Promise<Record<string, string>> =>
  Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await urlOf(key)])));

async function publishAppIcons(icon: PictureFile): Promise<Media["icons"]> {
  const square = (size: number): Promise<Buffer> =>
    rasterise(icon, { width: size, height: size, fit: "contain" }).toBuffer();
  const publishAt = (size: number): Promise<string> => publish(`icon-${size}.png`, icon.bytes, () => square(size));
  writeOutput("public/favicon.ico", await renderer.render(image({ src: await square(48) }), { format: "ico" }));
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
    backdrops: await Promise.all(backdropSeeds.map((seed) => publishMap("backdrop", seed, palette))),
    flags: { en: await publishIcon("circle-flags", "gb"), no: await publishIcon("circle-flags", "no") },
    networks: await publishEach(Object.keys(company.social), (name) => publishIcon("simple-icons", name)),
    sharing: await publishEach(Object.keys(titles), (path) => publishCard(titles[path] ?? "")),
  };
}
