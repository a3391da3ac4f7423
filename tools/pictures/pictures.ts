import type { Content, Entries, Picture } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { inspectDrawing, publishDrawing } from "./drawings";
import { iconSvg } from "./icons";
import type { Identity } from "./identity";
import { publishIcons, publishLogo } from "./logo-files";
import { publishBackdrop, publishHero, publishTerrain } from "./maps";
import { publish, publishDrawn } from "./media";
import { inspectPhoto, publishPhoto } from "./photos";
import { sharingCards } from "./sharing";

/** A photograph by its file, or a drawing. `seed` names the place that asks, so that each gets a terrain of its own. */
export type MakePicture = (
  request: { photo: string } | { drawing: string; seed: string },
  site: { root: string; identity: Identity },
) => Promise<Omit<Picture, "alt">>;

export const makePicture: MakePicture = (request, { root, identity: { palette } }) => {
  if ("photo" in request) return publishPhoto(request.photo);
  if (request.drawing === "terrain") return publishTerrain(request.seed, palette);
  return publishDrawing(root, request.drawing, palette);
};

/** Fails where `makePicture` would, and writes nothing. */
export const inspectPicture: MakePicture = async (request, { root }) => {
  if ("photo" in request) await inspectPhoto(request.photo);
  else if (request.drawing !== "terrain") await inspectDrawing(root, request.drawing);
  return { src: "", width: 0, height: 0 };
};

async function publishSharingCards(entries: Entries, identity: Identity): Promise<Record<string, string>> {
  const { look, draw } = sharingCards(entries.company, identity);
  const cards = routesOf(entries).map(async ({ path, entry: { title } }) => [
    path,
    await publishDrawn("card.jpg", [look, title], () => draw(title)),
  ]);
  return Object.fromEntries(await Promise.all(cards));
}

/** The pictures that belong to no entry. */
export async function makeSiteMedia(entries: Entries, identity: Identity): Promise<Content["media"]> {
  const { palette } = identity;

  /** As files, because in each page they would push the home page past the first round trip of a connection. */
  function publishBadge(set: string, name: string): Promise<string> {
    const file = iconSvg(set, name).replace(
      "<svg",
      `<svg xmlns="http://www.w3.org/2000/svg" color="${palette.dark.muted}"`,
    );
    return publish(`${name}.svg`, file, () => file);
  }

  return {
    themeColour: palette.dark.page,
    logo: await publishLogo(identity),
    icons: await publishIcons(identity),
    hero: await publishHero(entries.company.name, palette),
    backdrops: await Promise.all(["north", "east", "south", "west"].map((seed) => publishBackdrop(seed, palette))),
    flags: { en: await publishBadge("circle-flags", "gb"), no: await publishBadge("circle-flags", "no") },
    networks: Object.fromEntries(
      await Promise.all(
        Object.keys(entries.company.social).map(async (name) => [name, await publishBadge("simple-icons", name)]),
      ),
    ),
    sharing: await publishSharingCards(entries, identity),
  };
}
