import sharp from "sharp";
import type { Company } from "../../src/schema/resolved";
import { place } from "./artwork";
import type { Identity } from "./identity";
import { letter, sizeToFit, wrap } from "./lettering";
import { rectangle, svg } from "./shapes";
import { drawTerrain } from "./terrain";

type Firm = Pick<Company, "name" | "tagline">;

const [width, height] = [1200, 630];
const margin = 72;
const column = 760;

// The title has the room between the logo and the tagline.
const [titleTop, lastBaseline] = [150, 478];
const leading = 1.1;
const smallest = 36;

/** The largest size at which the title fits. One that is too long even for the smallest is cut short. */
function fitTitle(title: string): { size: number; lines: string[] } {
  for (let size = title.length > 44 ? 60 : 78; ; size -= 3) {
    const lines = wrap(title, size, column);
    const room = Math.floor((lastBaseline - titleTop) / (size * leading));
    const fitted = Math.min(...lines.map((line) => sizeToFit(line, size, column)));
    if (lines.length <= room) return { size: fitted, lines };
    if (size <= smallest) return { size: fitted, lines: [...lines.slice(0, room - 1), `${lines[room - 1]} …`] };
  }
}

/** All of a sharing image but its title. It is the same for every page. */
function drawBackground({ name, tagline }: Firm, { palette, logo }: Identity): string {
  const { page, ink, accent } = palette.dark;
  const { crop } = logo.onDark;
  const logoWidth = Math.min((52 * crop.width) / crop.height, column / 2);
  const nameStart = logoWidth + 14;
  const parts = [
    rectangle(width, height, page),
    drawTerrain({ seed: "sharing", width, height, peak: [990, 250], reach: 200, levels: 20, strength: 0.7 }, palette),
    place(logo.onDark, { x: margin, y: 64, width: logoWidth, height: 52 }),
    logo.showsName ? "" : letter(name, sizeToFit(name, 44, column - nameStart)).at(margin + nameStart, 110, ink),
    letter(tagline, sizeToFit(tagline, 28, width - 2 * margin, "regular"), "regular").at(margin, 556, accent),
  ];
  return svg(width, height, parts.join(""));
}

/** What links to the site's pages show on a social network. They depend only on `background` and their title. */
export function sharingCards(
  firm: Firm,
  identity: Identity,
): { background: string; draw: (title: string) => Promise<Buffer> } {
  const background = drawBackground(firm, identity);
  let pixels: Promise<Buffer> | undefined;

  async function draw(title: string): Promise<Buffer> {
    pixels ??= sharp(Buffer.from(background)).removeAlpha().raw().toBuffer();
    const { size, lines } = fitTitle(title);
    const baseline = (index: number): number => lastBaseline - (lines.length - 1 - index) * size * leading;
    const letters = lines.map((text, index) =>
      letter(text, size).at(margin, baseline(index), identity.palette.dark.ink),
    );
    const input = Buffer.from(svg(2 * margin + column, lastBaseline + 30, letters.join("")));
    // A JPEG, because a PNG as small takes three times as long to make.
    return sharp(await pixels, { raw: { width, height, channels: 3 } })
      .composite([{ input, left: 0, top: 0 }])
      .jpeg({ quality: 84, chromaSubsampling: "4:4:4" })
      .toBuffer();
  }
  return { background, draw };
}
