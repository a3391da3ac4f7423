import { type Language, languages } from "../../src/i18n/languages";
import type { Content, Entries } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { publish } from "../output";
import { iconSvg } from "./icons";
import type { Identity } from "./identity";
import { publishAppIcons, publishLogo } from "./logo-files";
import { publishBackdrop, publishHero } from "./maps";
import { publishDrawn } from "./media";
import { sharingCards } from "./sharing";

const flagOf: Record<Language, string> = { en: "gb", no: "no" };

/** The URL of a file for each key. */
async function publishEach<Key extends string>(
  keys: readonly Key[],
  publishOne: (key: Key) => Promise<string>,
): Promise<Record<Key, string>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await publishOne(key)])));
}

/** The pictures that belong to no entry. */
export async function makeSiteMedia(entries: Entries, identity: Identity): Promise<Content["media"]> {
  const { company } = entries;
  const { palette } = identity;
  const { background, draw } = sharingCards(company, identity);
  const titles = Object.fromEntries(routesOf(entries).map(({ path, entry }) => [path, entry.title]));
  const publishCard = (title = ""): Promise<string> => publishDrawn("card.jpg", [background, title], () => draw(title));

  /** As a file, because icons in each page would push the home page past the first round trip of a connection. */
  function publishIcon(set: string, name: string): Promise<string> {
    const start = `<svg xmlns="http://www.w3.org/2000/svg" color="${palette.dark.muted}"`;
    return publish(`${name}.svg`, iconSvg(set, name).replace("<svg", start));
  }

  return {
    themeColour: palette.dark.page,
    logo: await publishLogo(identity),
    icons: await publishAppIcons(identity),
    hero: await publishHero(company.name, palette),
    backdrops: await Promise.all(["north", "east", "south", "west"].map((seed) => publishBackdrop(seed, palette))),
    flags: await publishEach(languages, (language) => publishIcon("circle-flags", flagOf[language])),
    networks: await publishEach(Object.keys(company.social), (name) => publishIcon("simple-icons", name)),
    sharing: await publishEach(Object.keys(titles), (path) => publishCard(titles[path])),
  };
}
