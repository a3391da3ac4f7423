import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { inProject } from "../paths";

const open = (file: string): Font => create(readFileSync(inProject("node_modules", file))) as Font;

/** The site's typeface, which comes in two halves, then one with arrows, Greek and Cyrillic. */
const family = (weight: number, fallback: string): Font[] => [
  ...["latin", "latin-ext"].map((half) =>
    open(`@fontsource/schibsted-grotesk/files/schibsted-grotesk-${half}-${weight}-normal.woff`),
  ),
  open(`dejavu-fonts-ttf/ttf/${fallback}.ttf`),
];

const fonts = { bold: family(700, "DejaVuSans-Bold"), regular: family(400, "DejaVuSans") };
const tracking = { bold: -0.025, regular: 0 };

/** Half the height of a capital, as a share of the type size. It centres a name on a line. */
export const halfCapital = 0.36;

interface Lettering {
  width: number;
  /** The letters as outlines, from the given start of their baseline. */
  at: (x: number, y: number, fill: string) => string;
}

/** Splits text into runs, each in the first font that has its letters. What none has is left out, not drawn as a box. */
function runsOf(text: string, choices: Font[]): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  const visible = text.normalize().replace(/\p{Cf}/gu, "");
  for (const character of visible.replace(/\s/g, " ")) {
    const font = choices.find((choice) => choice.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
    const last = runs.at(-1);
    if (last && last.font === font) last.text += character;
    else if (font) runs.push({ font, text: character });
  }
  return runs;
}

/** Outlines need no font, so a logo or a sharing image looks the same on every machine. */
export function letter(text: string, size: number, weight: keyof typeof fonts = "bold"): Lettering {
  const { unitsPerEm } = fonts[weight][0] as Font;
  const scale = size / unitsPerEm;
  let advance = 0;
  const placed = runsOf(text, fonts[weight]).flatMap((run) => {
    const { glyphs, positions } = run.font.layout(run.text);
    const ratio = unitsPerEm / run.font.unitsPerEm;
    return glyphs.map((glyph, index) => {
      const start = advance;
      advance += (positions[index]?.xAdvance ?? 0) * ratio + Math.round(tracking[weight] * unitsPerEm);
      return { glyph, ratio, start };
    });
  });
  return {
    width: advance * scale,
    at(x, y, fill) {
      const outline = placed
        .map(({ glyph, ratio, start }) => glyph.path.scale(ratio).translate(start, 0).toSVG())
        .join("");
      const factor = scale.toPrecision(4);
      return `<path fill="${fill}" transform="matrix(${factor} 0 0 -${factor} ${x.toFixed(1)} ${y.toFixed(1)})" d="${outline}"/>`;
    },
  };
}

/** The largest size, up to `size`, at which the text is no wider than `width`. */
export function sizeToFit(text: string, size: number, width: number, weight: keyof typeof fonts = "bold"): number {
  return Math.min(size, (size * width) / letter(text, size, weight).width);
}

export function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && letter(longer, size).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
