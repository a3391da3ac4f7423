import { clampChroma, formatHex, type Oklch, oklch, wcagContrast } from "culori";

/** What a firm chooses. Every other colour of the site is a shade of one of these. */
interface BrandColours {
  dark: string;
  light: string;
  highlight: string;
  link: string;
}

type Name = keyof BrandColours;

const defaults: BrandColours = { dark: "#0a1a24", light: "#f6f4ee", highlight: "#ffb238", link: "#0b5c75" };

/** WCAG AA, for text and for the edge of a control. */
const leastContrast = { text: 4.5, edge: 3 };

const read = (colour: string): Oklch => oklch(colour) as Oklch;
const write = (colour: Oklch): string => formatHex(clampChroma(colour, "oklch"));

/** The design is drawn in the default colours. These move one of its shades over to the firm's own. */
function shadesOf(colour: string, name: Name): Record<"ground" | "ink", (designed: string) => string> {
  const [from, to] = [read(defaults[name]), read(colour)];
  const turn = (to.h ?? 0) - (from.h ?? 0);
  const saturation = to.c / from.c;
  return {
    /** As far from the firm's colour as it was from the default. */
    ground(designed) {
      const { l, c, h = 0 } = read(designed);
      const lightness = Math.min(Math.max(l - from.l + to.l, 0), 1);
      return write({ mode: "oklch", l: lightness, c: to.c + (c - from.c) * Math.min(saturation, 1), h: h + turn });
    },
    /** As light as it was designed, which keeps its contrast. */
    ink(designed) {
      const { l, c, h = 0 } = read(designed);
      return write({ mode: "oklch", l, c: c * Math.min(saturation, 1.25), h: h + turn });
    },
  };
}

/** The colour, made just light or dark enough to stand out from the ground. */
function apartFrom(colour: string, ground: string, contrast: number): string {
  const shade = read(colour);
  const step = read(ground).l < 0.5 ? 0.01 : -0.01;
  for (let steps = 0; steps < 100 && wcagContrast(write(shade), ground) < contrast; steps++) shade.l += step;
  return write(shade);
}

type Scheme = Record<
  "page" | "tint" | "card" | "ink" | "muted" | "link" | "accent" | "warning" | "alarm" | "hairline" | "edge",
  string
>;

export interface Palette {
  light: Scheme;
  /** `deep` is the ground of a dark band on a dark page. */
  dark: Scheme & { deep: string };
  /** `label` is written on `fill`. `rim` shows the button where its fill is close to the ground. */
  buttons: Record<"onLight" | "onDark", Record<"fill" | "label" | "rim", string>>;
  /** Lies under a search hit. */
  wash: string;
  /** What the default pictures are drawn on. */
  grounds: string[];
}

export function paletteOf(chosen: Partial<BrandColours> = {}): Palette {
  const { dark, light, highlight } = { ...defaults, ...chosen };
  const ofDark = shadesOf(dark, "dark");
  const ofLight = shadesOf(light, "light");
  const ofHighlight = shadesOf(highlight, "highlight");
  const link = chosen.link ?? ofDark.ink(defaults.link);
  const [tint, darkTint] = [ofLight.ground("#edeae0"), ofDark.ground("#122a37")];
  const darkAccent = apartFrom(highlight, darkTint, leastContrast.text);
  const fillOnDark = wcagContrast(highlight, darkTint) >= leastContrast.edge ? highlight : darkAccent;
  const labelOn = (fill: string): string => (wcagContrast(dark, fill) >= wcagContrast("#fff", fill) ? dark : "#ffffff");
  return {
    light: {
      page: light,
      tint,
      card: ofLight.ground("#fdfcf9"),
      ink: dark,
      muted: ofDark.ink("#465a65"),
      link,
      accent: wcagContrast(highlight, tint) >= leastContrast.text ? highlight : ofHighlight.ink("#8a4b00"),
      warning: "#8a4b00",
      alarm: "#b3261e",
      hairline: ofLight.ground("#d5d2c7"),
      edge: ofDark.ink("#6f7f87"),
    },
    dark: {
      page: dark,
      deep: ofDark.ground("#06121a"),
      tint: darkTint,
      card: ofDark.ground("#0f2430"),
      ink: light,
      muted: ofDark.ink("#b4c5ce"),
      link: shadesOf(link, "link").ink("#7fd0e8"),
      accent: darkAccent,
      warning: "#ffbf4d",
      alarm: "#ff9c8a",
      hairline: ofDark.ground("#23404f"),
      edge: apartFrom(ofDark.ink("#6f8a98"), darkTint, leastContrast.edge),
    },
    buttons: {
      onLight: { fill: highlight, label: labelOn(highlight), rim: apartFrom(highlight, tint, leastContrast.edge) },
      onDark: { fill: fillOnDark, label: labelOn(fillOnDark), rim: fillOnDark },
    },
    wash: ofHighlight.ink("#ffd896"),
    grounds: ["#0f2b38", "#1a2742", "#12343a"].map(ofDark.ground),
  };
}

/** Of these colours, on any of the scheme's grounds. */
function lowestContrast(scheme: Scheme, ...roles: (keyof Scheme)[]): number {
  const grounds = [scheme.page, scheme.tint, scheme.card];
  return Math.min(...roles.flatMap((role) => grounds.map((ground) => wcagContrast(scheme[role], ground))));
}

/** For each of the firm's colours that takes a pair below WCAG AA, the first such pair. */
export function contrastProblems({ light, dark, buttons }: Palette): Map<Name, string> {
  const problems = new Map<Name, string>();
  function check(name: Name, advice: string, what: string, contrast: number, least = leastContrast.text): void {
    if (contrast >= least || problems.has(name)) return;
    const ratio = Math.floor(contrast * 10) / 10;
    problems.set(
      name,
      `gives ${what} a contrast of ${ratio}:1, and WCAG AA asks for ${least}:1. Choose a ${advice} one`,
    );
  }

  check("dark", "darker", "text on a light ground", lowestContrast(light, "ink"));
  check("link", "darker", "a link on a light ground", lowestContrast(light, "link"));
  check("light", "lighter", "text on a light ground", lowestContrast(light, "muted", "accent", "warning", "alarm"));
  check("light", "lighter", "a field's edge on a light ground", lowestContrast(light, "edge"), leastContrast.edge);
  check("dark", "darker", "text on a dark ground", lowestContrast(dark, "ink", "muted", "link", "accent", "alarm"));
  check("dark", "darker", "a field's edge on a dark ground", lowestContrast(dark, "edge"), leastContrast.edge);
  for (const { label, fill } of Object.values(buttons))
    check("highlight", "lighter or darker", "the text of a button", wcagContrast(label, fill));
  return problems;
}
