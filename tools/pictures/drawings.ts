import path from "node:path";
import sharp from "sharp";
import { type Palette, paletteOf } from "../../src/schema/palette";
import type { Picture } from "../../src/schema/resolved";
import { inSite } from "../paths";
import { publishDrawn } from "./media";
import { cleanSvg, readSvg } from "./svg-file";

const coloursOf = ({ dark, grounds }: Palette): string[] => [
  ...[dark.page, dark.ink, dark.muted, dark.link, dark.accent],
  ...grounds,
];

const defaultColours = coloursOf(paletteOf());

/** A drawing that is made in the default colours follows the firm's. Any other colour stays. */
function inColours(drawing: string, palette: Palette): string {
  const own = coloursOf(palette);
  return drawing.replace(/#[\da-f]{6}\b/gi, (colour) => own[defaultColours.indexOf(colour.toLowerCase())] ?? colour);
}

/** Puts the file's name before an error's message. */
async function withDrawing<Value>(root: string, file: string, use: (source: string) => Promise<Value>): Promise<Value> {
  try {
    return await use(readSvg(path.join(root, file)));
  } catch (error) {
    throw new Error(`${file} ${(error as Error).message}`);
  }
}

/** Fails where `publishDrawing` would, and writes nothing. */
export const inspectDrawing = (root: string, file: string): Promise<undefined> =>
  withDrawing(root, file, async (source) => void cleanSvg(source));

export const publishDrawing = (root: string, file: string, palette: Palette): Promise<Picture> =>
  withDrawing(root, file, async (source) => {
    const src = await publishDrawn(path.basename(file), [source, palette], () => inColours(cleanSvg(source), palette));
    const { width, height } = await sharp(inSite(`public${src}`)).metadata();
    return { src, width, height, alt: "" };
  });
