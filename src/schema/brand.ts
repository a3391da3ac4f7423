import { formatHex, parse } from "culori";
import { z } from "zod";
import type { Language } from "../i18n/languages";
import { labelled } from "./blocks";
import { contrastProblems, paletteOf } from "./palette";
import type { PictureSource } from "./resolved";

// Without quotes, YAML takes #0a1a24 for a comment and leaves the field empty.
const notAColour = 'must be a solid colour in quotes, such as "#0a1a24"';

const colour = z.string().transform((typed, context) => {
  const parsed = parse(typed.trim().toLowerCase());
  if (parsed && (parsed.alpha ?? 1) === 1) return formatHex(parsed);
  context.addIssue(notAColour);
  return z.NEVER;
});

const colours = z
  .strictObject({
    dark: colour.describe("Text, the header and the dark bands."),
    light: colour.describe("The page."),
    highlight: colour.describe("Buttons, and the point of light in the pictures."),
    link: colour.describe("Links on the light page. A shade of the dark one if left out."),
  })
  .partial()
  .superRefine((chosen, context) => {
    for (const [name, message] of contrastProblems(paletteOf(chosen)))
      context.addIssue({ code: "custom", path: [name], input: chosen, message });
  });

export const brandSchema = z.strictObject({
  colours: colours.optional().describe("Each is a code such as #0a1a24. Every other colour is a shade of these."),
  logoShowsName: labelled(
    z.boolean().optional(),
    "The logo shows the name",
    "Whether the logo spells the firm's name. Taken to be so if it is over twice as wide as it is tall.",
  ),
  breakWordsAfter: labelled(
    z
      .array(z.string().regex(/^\p{L}+$/u, "must be letters only: the first part of a word, such as sikkerhets"))
      .optional(),
    "Break long words after",
    "The first parts of compounds that are too long for a phone. Such a word may break after them.",
  ),
});

export type Brand = z.output<typeof brandSchema>;

/** The pictures that belong to no entry. */
export interface Media {
  /** The colour of the browser's own bar. */
  themeColour: string;
  logo: Record<"onLight" | "onDark", Omit<PictureSource, "alt"> & { needsPlate: boolean }> & { showsName: boolean };
  hero: PictureSource;
  backdrops: PictureSource[];
  icons: { small: string; touch: string; large: string };
  flags: Record<Language, string>;
  /** By their names in the company file. */
  networks: Record<string, string>;
  /** By route path. */
  sharing: Record<string, string>;
}
