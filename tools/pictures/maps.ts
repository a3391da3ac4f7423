import { readFileSync } from "node:fs";
import type { Palette } from "../../src/schema/palette";
import type { Picture } from "../../src/schema/resolved";
import { publish } from "../output";
import { inProject } from "../paths";
import { rectangle, svg } from "./svg";
import { chanceOf, drawTerrain, type Point, type Terrain } from "./terrain";

// A map is slow to draw, so it is drawn again only when its inputs or the code that draws it change.
const drawingCode = readFileSync(inProject("tools/pictures/terrain.ts"), "utf8");

async function publishMap(name: string, terrain: Terrain, palette: Palette, ground?: string): Promise<Picture> {
  const { width, height } = terrain;
  const draw = (): string =>
    svg(width, height, (ground ? rectangle(width, height, ground) : "") + drawTerrain(terrain, palette));
  const src = await publish(`${name}.svg`, JSON.stringify([drawingCode, terrain, palette, ground]), draw);
  return { src, width, height, alt: "" };
}

/** The picture of an entry that has none of its own. */
export function publishTerrain(seed: string, palette: Palette): Promise<Picture> {
  const chance = chanceOf(seed);
  const peak: Point = [250 + chance * 330, 170 + ((chance * 1e4) % 150)];
  const ground = palette.grounds[Math.floor(chance * 1e3) % palette.grounds.length];
  const terrain = { seed, width: 800, height: 500, peak, reach: 170, levels: 15, strength: 1 };
  return publishMap("terrain", terrain, palette, ground);
}

/** For a home page with no picture of its own. */
export function publishHero(seed: string, palette: Palette): Promise<Picture> {
  const terrain: Terrain = { seed, width: 1200, height: 900, peak: [720, 400], reach: 250, levels: 26, strength: 1 };
  return publishMap("hero", terrain, palette);
}

/** Stands behind the title of a page that has no picture of its own. */
export function publishBackdrop(seed: string, palette: Palette): Promise<Picture> {
  const peak: Point = [520 + chanceOf(seed) * 120, 290];
  const terrain = { seed, width: 900, height: 600, peak, reach: 190, levels: 18, strength: 0.85 };
  return publishMap("backdrop", terrain, palette);
}
