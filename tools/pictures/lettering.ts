import { readFileSync } from "node:fs";
import { type Node, Renderer } from "@takumi-rs/core";
import type { CSSProperties } from "react";
import { inProject } from "../paths";

/** The site's typeface, which comes in two halves, then one with arrows, Greek and Cyrillic. */
const fonts = [
  "@fontsource-variable/schibsted-grotesk/files/schibsted-grotesk-latin-wght-normal.woff2",
  "@fontsource-variable/schibsted-grotesk/files/schibsted-grotesk-latin-ext-wght-normal.woff2",
  "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
];

/** It uses none of the machine's fonts, so a picture looks the same wherever it is built. */
export const renderer = new Renderer();
for (const name of fonts) await renderer.registerFont({ name, data: readFileSync(inProject("node_modules", name)) });

/** Emoji and scripts that the fonts lack are left out, not drawn as boxes. A line that is too wide shrinks. */
export function letter(words: string, tw: string, style: CSSProperties): Node {
  const text = words.normalize().replace(/[^\p{Script=Latin}\s!-~\u00a1-\u04ff\u2000-\u22ff]/gu, "");
  const typeface = { fontWeight: 700, letterSpacing: "-0.025em", lineHeight: 1.1, textFit: "shrink" } as const;
  return { type: "text", text, tw, style: { ...typeface, ...style } };
}
