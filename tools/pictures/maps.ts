import type { Drawing } from "../../src/schema/drawings";
import { type Overlay, offeringOverlays } from "./offering-overlays";
import { around, circle, colours, line, type Point, pen, svg, times } from "./shapes";
import { storyOverlays } from "./story-overlays";
import { chanceOf, drawBeacon, drawTerrain } from "./terrain";

export interface Drawn {
  svg: string;
  width: number;
  height: number;
}

const overlays: Record<Exclude<Drawing, "terrain">, Overlay> = { ...offeringOverlays, ...storyOverlays };
const grounds = ["#0f2b38", "#1a2742", "#12343a"];

const drawn = (width: number, height: number, body: string): Drawn => ({
  svg: svg(width, height, body),
  width,
  height,
});

/** The picture of one subject. */
export function drawSubject(drawing: Drawing, seed: string): Drawn {
  const [width, height] = [800, 500];
  const chance = chanceOf(seed);
  const { peak, marks, fromShore }: Overlay =
    drawing === "terrain" ? { peak: [250 + chance * 330, 170 + ((chance * 1e4) % 150)], marks: "" } : overlays[drawing];
  // Neighbours in the list of overlays stand side by side on pages, so they take different grounds.
  const place = drawing === "terrain" ? Math.floor(chance * 1e3) : Object.keys(overlays).indexOf(drawing);
  const ground = grounds[(place + Math.floor(place / 3)) % grounds.length];
  const terrain = drawTerrain({
    seed,
    width,
    height,
    peak,
    reach: 170,
    levels: 15,
    strength: marks && !fromShore ? 0.72 : 1,
    fromShore,
  });
  return drawn(
    width,
    height,
    `<rect width="${width}" height="${height}" fill="${ground}"/>${terrain}${marks}${drawBeacon(peak)}`,
  );
}

/** The home page's map: a beacon with its bearings, in sight of the next ones. */
export function drawHero(): Drawn {
  const [width, height] = [1200, 900];
  const peak: Point = [720, 400];
  const neighbours: Point[] = [
    [930, 170],
    [950, 650],
    [500, 700],
  ];
  const bearings = times(72, (tick) =>
    line([around(peak, 250, tick / 72), around(peak, tick % 6 ? 256 : 266, tick / 72)], ""),
  );
  const sightLines = neighbours.map(
    (point) =>
      line([peak, point], `stroke="${colours.amber}" stroke-width="2" stroke-dasharray="0 9" opacity=".85"`) +
      circle(point, 16, pen.faint) +
      circle(point, 5, pen.glow),
  );
  const terrain = drawTerrain({ seed: "coast", width, height, peak, reach: 250, levels: 26, strength: 1 });
  return drawn(
    width,
    height,
    `${terrain}<g stroke="${colours.mist}" stroke-width="1.5" opacity=".55">${bearings}</g>${sightLines.join("")}${drawBeacon(peak)}`,
  );
}

/** Stands behind the title of a page that has no picture of its own. */
export function drawBackdrop(seed: string): Drawn {
  const [width, height] = [900, 600];
  const peak: Point = [520 + chanceOf(seed) * 120, 290];
  return drawn(
    width,
    height,
    drawTerrain({ seed, width, height, peak, reach: 190, levels: 18, strength: 0.85 }) + drawBeacon(peak),
  );
}
