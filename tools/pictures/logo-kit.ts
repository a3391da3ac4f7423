import { html } from "hono/html";
import type { Logo as KitLogo, LogoId } from "../../src/features/brand-kit/logos";
import type { Company } from "../../src/schema/resolved";
import { slugOf } from "../content/slug";
import { type Artwork, place, recolour } from "./artwork";
import type { Identity } from "./identity";
import { halfCapital, letter, sizeToFit } from "./lettering";
import { isNearWhite } from "./logo";
import { circle, rectangle, svg } from "./shapes";

/** The logo, and the name beside it unless the logo spells it. It is `height` tall, or as tall as `room` allows. */
function lockup(
  artwork: Artwork,
  name: string | undefined,
  colour: string,
  { height, room }: { height: number; room: number },
): { width: number; at: (x: number, middle: number) => string } {
  const logoWidth = Math.min((height * artwork.crop.width) / artwork.crop.height, name ? room / 2 : room);
  const nameStart = name ? logoWidth + height * 0.3 : logoWidth;
  const size = name ? sizeToFit(name, height * 0.94, room - nameStart) : 0;
  const word = letter(name ?? "", size);
  return {
    width: nameStart + word.width,
    at: (x, middle) =>
      place(artwork, { x, y: middle - height / 2, width: logoWidth, height }) +
      (name ? word.at(x + nameStart, middle + size * (halfCapital + 0.08), colour) : ""),
  };
}

/** The files behind the brand page's key. */
export function drawLogoKit({ name, tagline }: Company, { logo, palette }: Identity): KitLogo[] {
  const { light, dark, highlight } = palette;
  const besideLogo = logo.showsName ? undefined : name;

  function standard(artwork: Artwork, colour: string): string {
    const { width, at } = lockup(artwork, besideLogo, colour, { height: 76, room: 354 });
    return at((400 - width) / 2, 59);
  }

  function withTagline(): string {
    const { width, at } = lockup(logo.onLight, besideLogo, light.ink, { height: 50, room: 260 });
    const rule = Math.round(42 + width);
    const strap = letter(tagline, sizeToFit(tagline, 22, 560 - rule, "regular"), "regular");
    return `${at(20, 40)}<path d="M${rule} 24v38" stroke="${light.ink}"/>${strap.at(rule + 22, 51, light.ink)}`;
  }

  function square(): string {
    const ground = rectangle(300, 300, dark.page);
    if (logo.showsName) return ground + place(logo.onDark, { x: 36, y: 36, width: 228, height: 228 });
    const word = letter(name, sizeToFit(name, 56, 240));
    const symbol = place(logo.onDark, { x: 60, y: 52, width: 180, height: 116 });
    return ground + symbol + word.at(150 - word.width / 2, 238, dark.ink);
  }

  function nameAlone(width: number, height: number, { dot }: { dot: boolean }): string {
    const size = sizeToFit(name, height * 0.75, width * 0.8);
    const word = letter(name, size);
    const radius = dot ? Math.round(size * 0.11) : 0;
    const left = (width - word.width - radius * 3) / 2;
    const baseline = height / 2 + size * halfCapital;
    const point = circle([left + word.width + radius * 2, baseline - radius], radius, highlight.fill);
    return word.at(left, baseline, light.ink) + (dot ? point : "");
  }

  const white = recolour(logo.onLight, (colour) => (isNearWhite(colour) ? dark.page : "#fff"));
  const file = (id: LogoId, width: number, height: number, body: string): KitLogo => ({
    id,
    filename: `${slugOf(name)}-logo-${id}.svg`,
    width,
    height,
    svg: svg(width, height, html`<title>${name}</title>` + body),
    ground: id === "white" ? dark.page : "#fff",
  });
  return [
    file("standard", 400, 120, standard(logo.onLight, light.ink)),
    file("horizontal", 600, 80, withTagline()),
    file("square", 300, 300, square()),
    file("white", 400, 120, standard(white, "#fff")),
    file("minimal", 300, 80, nameAlone(300, 80, { dot: true })),
    file("ultra-minimal", 200, 40, nameAlone(200, 40, { dot: false })),
  ];
}
