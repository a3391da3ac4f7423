import type { Logo, LogoId } from "../../src/features/brand-kit/logos";
import type { Company } from "../../src/schema/resolved";
import { slugOf } from "../../src/site/paths";
import { markShapes } from "../../src/ui/mark-shapes";
import { letter, sizeToFit } from "./lettering";
import { circle, colours, line, pen, svg } from "./shapes";

const { night, paper, amber } = colours;
// Half the height of a capital, as a share of the type size: it centres a name on a line.
const halfCapital = 0.36;

export const drawMark = (x: number, y: number, size: number, stone: string, flame: string = amber): string =>
  `<g transform="translate(${x.toFixed(1)} ${y}) scale(${size / 32})"><path fill="${flame}" d="${markShapes.flame}"/><path fill="${stone}" d="${markShapes.stones}"/></g>`;

export const drawIcon = (): string =>
  svg(64, 64, `<rect width="64" height="64" rx="10" fill="${night}"/>${drawMark(11, 10, 42, paper)}`);

function markAndName(name: string, colour: string, flame: string): string {
  const size = sizeToFit(name, 72, 260);
  const word = letter(name, size);
  const left = (400 - 94 - word.width) / 2;
  return drawMark(left, 20, 76, colour, flame) + word.at(left + 94, 66 + size * halfCapital, colour);
}

function withTagline({ name, tagline }: Company): string {
  const size = sizeToFit(name, 46, 200);
  const word = letter(name, size);
  const rule = 100 + word.width;
  const strap = letter(tagline, sizeToFit(tagline, 22, 560 - rule, "regular"), "regular");
  return (
    drawMark(16, 14, 50, night) +
    word.at(78, 44 + size * halfCapital, night) +
    line(
      [
        [rule, 24],
        [rule, 62],
      ],
      `stroke="${night}"`,
    ) +
    strap.at(rule + 22, 51, night)
  );
}

function square(name: string): string {
  const word = letter(name, sizeToFit(name, 56, 240));
  return `<rect width="300" height="300" fill="${night}"/>${drawMark(92, 52, 116, paper)}${word.at(150 - word.width / 2, 238, paper)}`;
}

function nameAlone(name: string, width: number, height: number, dot: boolean): string {
  const size = sizeToFit(name, height * 0.75, width * 0.8);
  const word = letter(name, size);
  const radius = dot ? Math.round(size * 0.11) : 0;
  const left = (width - word.width - radius * 3) / 2;
  const baseline = height / 2 + size * halfCapital;
  return (
    word.at(left, baseline, night) +
    (dot ? circle([left + word.width + radius * 2, baseline - radius], radius, pen.glow) : "")
  );
}

export function drawLogos(company: Company): Logo[] {
  const { name } = company;
  const title = `<title>${name.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</title>`;
  const logo = (id: LogoId, width: number, height: number, body: string): Logo => ({
    id,
    filename: `${slugOf(name)}-logo-${id}.svg`,
    width,
    height,
    svg: svg(width, height, title + body),
  });
  return [
    logo("standard", 400, 120, markAndName(name, night, amber)),
    logo("horizontal", 600, 80, withTagline(company)),
    logo("square", 300, 300, square(name)),
    logo("white", 400, 120, markAndName(name, "#fff", "#fff")),
    logo("minimal", 300, 80, nameAlone(name, 300, 80, true)),
    logo("ultra-minimal", 200, 40, nameAlone(name, 200, 40, false)),
  ];
}
