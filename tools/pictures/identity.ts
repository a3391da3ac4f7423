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

/** The variables that src/client/styles/tokens.css gives their roles. */
export function coloursCss({ light, dark, highlight }: Palette): string {
  const variables = Object.entries({ light, dark, highlight }).flatMap(([group, colours]) =>
    Object.entries(colours).map(([role, colour]) => `  --${group}-${role}: ${colour};\n`),
  );
  return `:root {\n${variables.join("")}}\n`;
}
