import { existsSync } from "node:fs";
import path from "node:path";
import type { Brand } from "../../src/schema/brand";
import { type Palette, paletteOf } from "../../src/schema/palette";
import type { Problem } from "../content/problems";
import { type Logo, type LogoFile, logoOf, monogram, readLogo } from "./logo";

/** How the firm looks: all that the stylesheet and the pictures are made from. */
export interface Identity {
  palette: Palette;
  logo: Logo;
  breakWordsAfter: string[];
}

/** Adds the mistakes of the logo's files to `problems`. */
export async function readIdentity(root: string, name: string, brand: Brand, problems: Problem[]): Promise<Identity> {
  async function logoIn(file: string): Promise<LogoFile | undefined> {
    if (!existsSync(path.join(root, file))) return undefined;
    return readLogo(path.join(root, file)).catch((error: Error) => {
      problems.push({ file, field: "", message: error.message });
      return undefined;
    });
  }

  const palette = paletteOf(brand.colours);
  const drawnForDark = await logoIn("src/content/logo-on-dark.svg");
  const file = (await logoIn("src/content/logo.svg")) ?? drawnForDark;
  const logo = file
    ? await logoOf(file, palette, { drawnForDark, showsName: brand.logoShowsName })
    : monogram(name, palette);
  return { palette, logo, breakWordsAfter: brand.breakWordsAfter ?? [] };
}

const variables = (values: Record<string, string>): string =>
  Object.entries(values)
    .map(([name, value]) => `--${name}: ${value};`)
    .join(" ");

/** The stylesheet's colours. Paper is always light, and in the dark theme a dark band is a shade deeper. */
export function coloursCss({ light, dark, highlight }: Palette): string {
  const { fill, label, wash } = highlight;
  const fixed = { highlight: fill, "on-highlight": label, wash, night: dark.page, "on-night": dark.accent };
  const inLight = `color-scheme: light; ${variables({ ...light, "logo-on-light": "block", "logo-on-dark": "none" })}`;
  const inDark = `color-scheme: dark; ${variables({ ...dark, "logo-on-light": "none", "logo-on-dark": "block" })}`;
  return `
    :root { ${variables(fixed)} ${inLight} }
    @media screen { .dark-band { ${inDark} } }
    @media screen and (prefers-color-scheme: dark) {
      :root { ${inDark} --tint: ${dark.card}; --card: ${dark.tint}; }
      .dark-band { --page: ${dark.deep}; }
    }`;
}
