import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { inProject } from "../paths";
import { remembered } from "../remember";

const source = "node_modules/@fontsource-variable/schibsted-grotesk/files/schibsted-grotesk-latin-wght-normal.woff2";

const ascii = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
// What the templates add, and what a visitor is likely to type into a form.
const alwaysKept = `${ascii}\u00a0\u00ad–‘’“”«»…·×©§€•ÆØÅÄÖÜÉæøåäöüéèêóòôá`;

export const lettersIn = (text: string): string =>
  [...new Set(alwaysKept + text.replace(/[ -~]+/g, ""))].sort().join("");

/** One weight, cut down to the letters in use. Each then fits in the first round trip of a connection, as the variable font does not. */
export const cutFont = remembered((weight: number, letters: string) => {
  const options = {
    targetFormat: "woff2",
    variationAxes: { wght: weight },
    keepFeatures: ["kern", "liga", "calt", "ccmp", "locl", "mark", "rvrn"],
  } as const;
  return subsetFont(readFileSync(inProject(source)), letters, options);
});
