import { type Color, parse, wcagContrast } from "culori";
import sharp from "sharp";
import { optimize, type XastElement, type XastParent } from "svgo";
import type { Box } from "./shapes";

/** An SVG document, and the part of it to show. */
export interface Artwork {
  source: string;
  crop: Box;
}

// The longer side at which artwork is measured, in pixels.
const measuredAt = 1024;

/** The artwork, as large as fits in the box and centred there. */
export function place({ source, crop }: Artwork, box: Box): string {
  const scale = Math.min(box.width / crop.width, box.height / crop.height);
  const [fitWidth, fitHeight] = [crop.width * scale, crop.height * scale];
  const [left, top] = [box.x + (box.width - fitWidth) / 2, box.y + (box.height - fitHeight) / 2];
  const [x, y, width, height] = [left, top, fitWidth, fitHeight].map((value) => Number(value.toFixed(2)));
  const view = [crop.x, crop.y, crop.width, crop.height].join(" ");
  return `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${view}">${source}</svg>`;
}

type Edit = (node: XastElement, parent: XastParent) => void;

const editElements = (source: string, element: { enter: Edit; exit?: Edit }): string =>
  optimize(source, { plugins: [{ name: "edit", fn: () => ({ element }) }] }).data;

/** Passes every colour through `change`, but those of a mask, which make up its shape. */
export function recolour({ source, crop }: Artwork, change: (colour: Color) => string | undefined): Artwork {
  let masks = 0;
  function enter({ name, attributes }: XastElement, parent: XastParent): void {
    if (name === "mask") masks++;
    if (masks > 0) return;
    // What states no colour is black.
    if (parent.type === "root") for (const key of ["fill", "color"]) attributes[key] ??= "#000";
    if (name === "stop") attributes["stop-color"] ??= "#000";
    for (const key of ["fill", "stroke", "color", "stop-color"]) {
      const colour = parse(attributes[key]?.toLowerCase() ?? "");
      const changed = colour && colour.alpha !== 0 && change(colour);
      if (changed) attributes[key] = changed;
    }
  }
  return { crop, source: editElements(source, { enter, exit: ({ name }) => name === "mask" && masks-- }) };
}

interface Pixels {
  width: number;
  height: number;
  isDrawn: (x: number, y: number) => boolean;
  colourAt: (x: number, y: number) => Color;
}

async function pixelsOf(source: string): Promise<Pixels> {
  const { data, info } = await sharp(Buffer.from(source)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const channel = (x: number, y: number, index: number): number => (data[(y * info.width + x) * 4 + index] ?? 0) / 255;
  return {
    ...info,
    isDrawn: (x, y) => channel(x, y, 3) > 0.25,
    colourAt: (x, y) => ({ mode: "rgb", r: channel(x, y, 0), g: channel(x, y, 1), b: channel(x, y, 2) }),
  };
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The box around all that is drawn in these columns. */
function boxAround(columns: number[], { height, isDrawn }: Pixels): Box {
  const rows = upTo(height).filter((y) => columns.some((x) => isDrawn(x, y)));
  const [x = 0, y = 0] = [columns[0], rows[0]];
  return { x, y, width: (columns.at(-1) ?? 0) - x + 1, height: (rows.at(-1) ?? 0) - y + 1 };
}

/** The whole artwork without its margins, and the part that stands first in it: a wide logo's symbol or initial. */
export async function measure(cleaned: string): Promise<{ whole: Artwork; first: Artwork }> {
  const size = await sharp(Buffer.from(cleaned), { limitInputPixels: false }).metadata();
  const scale = measuredAt / Math.max(size.width, size.height);
  const resize: Edit = ({ attributes }, parent) => {
    if (parent.type !== "root") return;
    attributes.viewBox ??= `0 0 ${size.width} ${size.height}`;
    const [width, height] = [size.width, size.height].map((length) => String(Math.ceil(length * scale)));
    Object.assign(attributes, { xmlns: "http://www.w3.org/2000/svg", x: "0", y: "0", width, height });
  };
  const source = editElements(cleaned, { enter: resize });
  const pixels = await pixelsOf(source);
  const rows = upTo(pixels.height);
  const columns = upTo(pixels.width).filter((x) => rows.some((y) => pixels.isDrawn(x, y)));
  if (columns.length === 0) throw new Error("draws nothing. Export it again, with its layers shown");
  const crop = boxAround(columns, pixels);

  // The first part ends at the widest gap near the start.
  const gapAfter = (x: number): number => (columns[columns.indexOf(x) + 1] ?? x) - x;
  const [last = 0] = columns.filter((x) => x - crop.x < crop.height * 1.6).sort((a, b) => gapAfter(b) - gapAfter(a));
  const firstPart = gapAfter(last) > 1 ? columns.filter((x) => x <= last) : columns;
  return { whole: { source, crop }, first: { source, crop: boxAround(firstPart, pixels) } };
}

export const vanishesOn = (ground: string, colour: Color): boolean => wcagContrast(colour, ground) < 2;

/** The colours at the artwork's edges, which are the ones that must stand out from the ground. */
export async function outlineColours({ source }: Artwork): Promise<Color[]> {
  const { width, height, isDrawn, colourAt } = await pixelsOf(source);
  const colours: Color[] = [];
  for (let y = 0; y < height; y += 4)
    for (let x = 1; x < width - 1; x++)
      if (isDrawn(x, y) && !(isDrawn(x - 1, y) && isDrawn(x + 1, y))) colours.push(colourAt(x, y));
  return colours;
}
