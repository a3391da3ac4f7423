import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { contours } from "d3-contour";
import { randomLcg } from "d3-random";
import { createNoise2D } from "simplex-noise";
import type { Palette } from "../../src/schema/palette";
import type { PictureSource } from "../../src/schema/resolved";
import { publish } from "../output";

type Point = readonly [x: number, y: number];

/** The point of light stands up to `drift` from `peak`, on a hill of that `reach`. `strength` is lower under text. */
const maps = {
  /** For an entry that has no picture of its own. */
  terrain: { width: 800, height: 500, peak: [250, 170], drift: [330, 150], reach: 170, levels: 15, strength: 1 },
  hero: { width: 1200, height: 900, peak: [720, 400], drift: [0, 0], reach: 250, levels: 26, strength: 1 },
  /** Behind the title of a page. */
  backdrop: { width: 900, height: 600, peak: [520, 290], drift: [120, 0], reach: 190, levels: 18, strength: 0.85 },
  sharing: { width: 1200, height: 630, peak: [990, 250], drift: [0, 0], reach: 200, levels: 20, strength: 0.7 },
} as const;

const cell = 10;
const lowestLevel = -0.22;
// The grid overhangs the picture, so that the edges which close each ring stay out of sight.
const overhang = 6;
// Paths are written in whole quarter pixels.
const precision = 4;

const circle = ([x, y]: Point, radius: number, fill: string): string =>
  `<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${radius}" fill="${fill}"/>`;

const randomFrom = (seed: string): (() => number) => randomLcg(hash("sha256", seed, "buffer").readUInt32BE());

/** A closed quadratic spline. Control points are even, so midpoints are whole and the short `t` command stays exact. */
function smoothRing(ring: number[][], visible: (point: Point) => boolean): string {
  const onGrid = ring
    .slice(1)
    .map(([x = 0, y = 0]): Point => [(x - 0.5 - overhang) * cell, (y - 0.5 - overhang) * cell]);
  if (onGrid.length < 8 || !onGrid.some(visible)) return "";
  const step = onGrid.length > 36 ? 3 : 2;
  const even = (value: number): number => 2 * Math.round((value * precision) / 2);
  const points = onGrid.filter((_, index) => index % step === 0).map(([x, y]): Point => [even(x), even(y)]);
  const at = (index: number): Point => points[index % points.length] as Point;
  const halfway = ([x, y]: Point, [toX, toY]: Point): string => `${(toX - x) / 2} ${(toY - y) / 2}`;
  const [first, ...moves] = points.map((point, index) => halfway(point, at(index + 2)));
  const start = halfway(at(0), at(1));
  return `M${at(0).join(" ")}m${start}q${start} ${first}t${moves.join(" ")}`.replaceAll(" -", "-");
}

/** Contour lines of a seeded landscape, warming towards one summit. */
export function drawMap(kind: keyof typeof maps, seed: string, { dark, grounds }: Palette): string {
  const { width, height, peak: from, drift, reach, levels, strength } = maps[kind];
  const random = randomFrom(seed);
  const ridge = random() * Math.PI;
  const peak: Point = [from[0] + random() * drift[0], from[1] + random() * drift[1]];
  const ground = kind === "terrain" && grounds[Math.floor(random() * grounds.length)];
  const noise = createNoise2D(randomFrom(seed));
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / cell) + 2 * overhang) as [number, number];
  const heights = Array.from({ length: columns * rows }, (_, index) => {
    const x = ((index % columns) - overhang) * cell - peak[0];
    const y = (Math.floor(index / columns) - overhang) * cell - peak[1];
    const [u, v] = [x / reach, y / reach];
    const [along, across] = [u * Math.cos(ridge) + v * Math.sin(ridge), v * Math.cos(ridge) - u * Math.sin(ridge)];
    const distance = Math.hypot(along / 1.45, across / 0.95) * (1 + 0.3 * noise(u * 0.8 + 40, v * 0.8));
    const hill = Math.exp(-(distance ** 1.35));
    const land = 0.2 * noise(u * 0.42, v * 0.42) + 0.07 * noise(u + 9, v + 9) + 0.018 * noise(u * 2.4, v * 2.4 + 20);
    return hill + land * (1 - hill);
  });

  const thresholds = Array.from({ length: levels }, (_, level) => lowestLevel + (1.15 * level) / (levels - 1));
  const visible = ([x, y]: Point): boolean => x > 0 && y > 0 && x < width && y < height;
  const lines = contours()
    .size([columns, rows])
    .thresholds(thresholds)(heights)
    .map(({ value, coordinates }, level) => {
      const data = coordinates.flat().map((ring) => smoothRing(ring, visible));
      const warm = value > 0.48;
      const indexLine = level % 4 === 0;
      const opacity = strength * (warm ? 0.3 + 1.5 * (value - 0.48) : indexLine ? 0.42 : 0.24);
      const stroke = `stroke="${warm ? dark.accent : dark.link}" stroke-width="${indexLine || warm ? 6 : 4}"`;
      return data.some(Boolean) ? `<path d="${data.join("")}" ${stroke} opacity="${opacity.toFixed(2)}"/>` : "";
    });

  const halo = `<radialGradient id="halo"><stop stop-color="${dark.accent}" stop-opacity=".24"/><stop offset="1" stop-color="${dark.accent}" stop-opacity="0"/></radialGradient>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${ground ? `<rect width="100%" height="100%" fill="${ground}"/>` : ""}${halo}${circle(peak, Math.round(reach * 0.7), "url(#halo)")}
<g fill="none" stroke-linecap="round" stroke-linejoin="round" transform="scale(${1 / precision})">${lines.join("")}</g>
${circle(peak, 9, dark.accent)}</svg>`;
}

// A map is slow to draw, so it is drawn again only when its inputs or this code change.
const code = readFileSync(new URL(import.meta.url), "utf8");

export async function publishMap(kind: keyof typeof maps, seed: string, palette: Palette): Promise<PictureSource> {
  const { width, height } = maps[kind];
  const draw = (): string => drawMap(kind, seed, palette);
  return { src: await publish(`${kind}.svg`, code + JSON.stringify([seed, palette]), draw), width, height, alt: "" };
}
