import { createHash } from "node:crypto";
import sharp from "sharp";
import type { Company } from "../../src/schema/resolved";
import { publish } from "../output";
import type { Identity } from "./identity";
import { letter, sizeToFit, wrap } from "./lettering";
import { rasterise } from "./logo";
import { rectangle, svg } from "./svg";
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
async function drawBackground({ name, tagline }: Firm, { palette, logo }: Identity): Promise<string> {
  const { page, ink, accent } = palette.dark;
  const { data, info } = await rasterise(logo.onDark, column / 2, 52)
    .png()
    .toBuffer({ resolveWithObject: true });
  const plate = logo.onDark.needsPlate ? 10 : 0;
  const nameStart = info.width + 2 * plate + 14;
  const parts = [
    rectangle(width, height, page),
    drawTerrain("sharing", "sharing", palette),
    `<g transform="translate(${margin} ${90 - Math.round(info.height / 2) - plate})">`,
    plate ? rectangle(info.width + 2 * plate, info.height + 2 * plate, ink, 6) : "",
    `<image x="${plate}" y="${plate}" href="data:image/png;base64,${data.toString("base64")}"/></g>`,
    logo.showsName ? "" : letter(name, sizeToFit(name, 44, column - nameStart)).at(margin + nameStart, 110, ink),
    letter(tagline, sizeToFit(tagline, 26, width - 2 * margin)).at(margin, 556, accent),
  ];
  return svg(width, height, parts.join(""));
}

/** Gives a function that publishes what a link to a page shows on a social network, and returns its URL. */
export async function sharingCards(firm: Firm, identity: Identity): Promise<(title: string) => Promise<string>> {
  const background = await drawBackground(firm, identity);
  const look = createHash("sha256").update(background).digest("hex");
  let pixels: Promise<Buffer> | undefined;

  async function draw(title: string): Promise<Buffer> {
    const { size, lines } = fitTitle(title);
    const baseline = (index: number): number => lastBaseline - (lines.length - 1 - index) * size * leading;
    const letters = lines.map((text, index) =>
      letter(text, size).at(margin, baseline(index), identity.palette.dark.ink),
    );
    const words = svg(2 * margin + column, lastBaseline + 30, letters.join(""));
    pixels ??= sharp(Buffer.from(background)).removeAlpha().raw().toBuffer();
    // A JPEG, because a PNG as small takes three times as long to make.
    return sharp(await pixels, { raw: { width, height, channels: 3 } })
      .composite([{ input: Buffer.from(words), left: 0, top: 0 }])
      .jpeg({ quality: 84, chromaSubsampling: "4:4:4" })
      .toBuffer();
  }
  return (title) => publish("card.jpg", look + title, () => draw(title));
}
