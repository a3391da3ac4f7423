import { type Color, wcagContrast } from "culori";
import type { Palette } from "../../src/schema/palette";
import { type Artwork, measure, outlineColours, place, recolour, vanishesOn } from "./artwork";
import { halfCapital, letter, sizeToFit } from "./lettering";
import { rectangle, svg } from "./shapes";
import { cleanSvg, readSvg } from "./svg-file";

// Every page loads the logo.
const largestLogoBytes = 100_000;

export interface Logo {
  onLight: Artwork;
  onDark: Artwork;
  /** For a dark square: the logo, or the first part of a wide one. */
  symbol: Artwork;
  /** No name is set beside a logo that spells it. */
  showsName: boolean;
}

export type LogoFile = Awaited<ReturnType<typeof measure>>;

export async function readLogo(file: string): Promise<LogoFile> {
  const cleaned = cleanSvg(readSvg(file));
  if (cleaned.length > largestLogoBytes)
    throw new Error("is over 100 kB, and every page loads it. Export it as shapes, with no embedded image");
  return measure(cleaned);
}

/** Stands in for a logo: the name's first letter on a tile. */
export function monogram(name: string, { highlight }: Palette): Logo {
  const initial = /[\p{L}\d]/u.exec(name)?.[0].toUpperCase() ?? "";
  const size = sizeToFit(initial, 44, 42);
  const { width, at } = letter(initial, size);
  const body = rectangle(64, 64, highlight.fill, 9) + at(31.5 - width / 2, 32 + size * halfCapital, highlight.label);
  const tile = { source: svg(64, 64, body), crop: { x: 0, y: 0, width: 64, height: 64 } };
  return { onLight: tile, onDark: tile, symbol: tile, showsName: false };
}

export const isNearWhite = (colour: Color): boolean => wcagContrast(colour, "#fff") < 1.25;

const shareOf = (colours: Color[], test: (colour: Color) => boolean): number =>
  colours.filter(test).length / (colours.length || 1);

/** Dark and white change places, as in a designer's negative. The colours between them stay. */
const negative = (artwork: Artwork, { light, dark }: Palette): Artwork =>
  recolour(artwork, (colour) => {
    if (vanishesOn(dark.page, colour)) return light.page;
    return isNearWhite(colour) ? dark.page : undefined;
  });

/** For what has no negative, such as an embedded image. */
function onPlate(artwork: Artwork, { light }: Palette): Artwork {
  const margin = Math.round(artwork.crop.height / 8);
  const [width, height] = [artwork.crop.width + 2 * margin, artwork.crop.height + 2 * margin];
  const body = rectangle(width, height, light.page, margin) + place(artwork, { ...artwork.crop, x: margin, y: margin });
  return { source: svg(width, height, body), crop: { x: 0, y: 0, width, height } };
}

/** The logo for each ground. `drawnForDark` is the firm's own version for dark grounds, if it has one. */
export async function logoOf(
  file: LogoFile,
  palette: Palette,
  { drawnForDark, showsName }: { drawnForDark?: LogoFile; showsName?: boolean } = {},
): Promise<Logo> {
  const isLostOnDark = (outline: Color[]): boolean =>
    shareOf(outline, (colour) => vanishesOn(palette.dark.page, colour)) > 0.1;
  const outline = await outlineColours(file.whole);

  async function forDark(): Promise<LogoFile> {
    if (!isLostOnDark(outline)) return file;
    const whole = negative(file.whole, palette);
    if (!isLostOnDark(await outlineColours(whole))) return { whole, first: { ...whole, crop: file.first.crop } };
    return { whole: onPlate(file.whole, palette), first: onPlate(file.first, palette) };
  }

  const { whole, first } = drawnForDark ?? (await forDark());
  const isWhite = shareOf(outline, isNearWhite) > 0.4 && !isLostOnDark(outline);
  const isWide = file.whole.crop.width > 2 * file.whole.crop.height;
  return {
    onLight: isWhite ? negative(file.whole, palette) : file.whole,
    onDark: whole,
    symbol: isWide ? first : whole,
    showsName: showsName ?? isWide,
  };
}
