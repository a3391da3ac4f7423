import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { inProject } from "../paths";

/** The site's typeface, which comes in two halves, then one with arrows, Greek and Cyrillic. */
const fonts = [
  "@fontsource/schibsted-grotesk/files/schibsted-grotesk-latin-700-normal.woff",
  "@fontsource/schibsted-grotesk/files/schibsted-grotesk-latin-ext-700-normal.woff",
  "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
].map((file) => create(readFileSync(inProject("node_modules", file))) as Font);

const tracking = -0.025;

/** Half the height of a capital, as a share of the type size. It centres a name on a line. */
export const halfCapital = 0.36;

interface Lettering {
  width: number;
  /** The letters as outlines, from the given start of their baseline. */
  at: (x: number, y: number, fill: string) => string;
}

/** Splits text into runs, each in the first font that has its letters. What none has is left out, not drawn as a box. */
function runsOf(text: string): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  const visible = text.normalize().replace(/\p{Cf}/gu, "");
  for (const character of visible.replace(/\s/g, " ")) {
    const font = fonts.find((choice) => choice.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
    const last = runs.at(-1);
    if (last && last.font === font) last.text += character;
    else if (font) runs.push({ font, text: character });
  }
  return runs;
}

/** Outlines need no font, so a logo or a sharing image looks the same on every machine. */
export function letter(text: string, size: number): Lettering {
  let width = 0;
  const placed = runsOf(text).flatMap((run) => {
    const { glyphs, positions } = run.font.layout(run.text);
    const scale = size / run.font.unitsPerEm;
    return glyphs.map((glyph, index) => {
      const start = width;
      width += (positions[index]?.xAdvance ?? 0) * scale + tracking * size;
      return { glyph, scale, start };
    });
  });
  const outline = (x: number, y: number): string =>
    placed.map(({ glyph, scale, start }) => glyph.path.transform(scale, 0, 0, -scale, x + start, y).toSVG()).join("");
  return { width, at: (x, y, fill) => `<path fill="${fill}" d="${outline(x, y)}"/>` };
}

/** The largest size, up to `size`, at which the text is no wider than `width`. */
export const sizeToFit = (text: string, size: number, width: number): number =>
  Math.min(size, (size * width) / letter(text, size).width);

export function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && letter(longer, size).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
