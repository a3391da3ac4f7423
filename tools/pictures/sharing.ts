import type { Company } from "../../src/schema/resolved";
import { letter, sizeToFit, wrap } from "./lettering";
import { drawMark } from "./logos";
import { colours, type Point, svg } from "./shapes";
import { drawBeacon, drawTerrain } from "./terrain";

const [width, height] = [1200, 630];
const margin = 72;
const column = 760;
const peak: Point = [990, 250];

// The title has the room between the logo and the tagline.
const [titleTop, lastBaseline] = [150, 478];
const leading = 1.1;
const smallest = 36;

/** The largest size at which the title fits. One that is too long even for the smallest is cut short. */
function setTitle(title: string): { size: number; lines: string[] } {
  for (let size = title.length > 44 ? 60 : 78; ; size -= 3) {
    const lines = wrap(title, size, column);
    const room = Math.floor((lastBaseline - titleTop) / (size * leading));
    const fitted = Math.min(...lines.map((line) => sizeToFit(line, size, column)));
    if (lines.length <= room) return { size: fitted, lines };
    if (size <= smallest) return { size: fitted, lines: [...lines.slice(0, room - 1), `${lines[room - 1]} …`] };
  }
}

let terrain: string | undefined;

/** What a link to the page shows on a social network. */
export function drawSharingCard(company: Company, title: string): string {
  terrain ??= drawTerrain({ seed: "sharing", width, height, peak, reach: 200, levels: 20, strength: 0.7 });
  const { size, lines } = setTitle(title);
  const full = width - 2 * margin;
  return svg(
    width,
    height,
    [
      `<rect width="${width}" height="${height}" fill="${colours.night}"/>`,
      terrain,
      drawBeacon(peak),
      drawMark(margin - 4, 64, 52, colours.paper),
      letter(company.name, sizeToFit(company.name, 44, column - 62)).at(margin + 62, 110, colours.paper),
      ...lines.map((text, index) =>
        letter(text, size).at(margin, lastBaseline - (lines.length - 1 - index) * size * leading, colours.paper),
      ),
      letter(company.tagline, sizeToFit(company.tagline, 28, full, "regular"), "regular").at(
        margin,
        556,
        colours.amber,
      ),
    ].join(""),
  );
}
