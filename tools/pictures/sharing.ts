import { hash } from "node:crypto";
import { container, image, type Node } from "@takumi-rs/helpers";
import type { Company } from "../../src/schema/resolved";
import { publish } from "../output";
import type { Identity } from "./identity";
import { letter, renderer } from "./lettering";
import { rasterise } from "./logo";
import { drawMap } from "./terrain";

const jpeg = { width: 1200, height: 630, format: "jpeg", quality: 84 } as const;
const titleHeight = 340;

/** At the largest size that fits above the tagline. A title that is too long even for the smallest is cut short. */
async function fitTitle(title: string): Promise<Node> {
  for (let fontSize = title.length > 44 ? 60 : 78; fontSize > 36; fontSize -= 3) {
    const lines = letter(title, "w-190 text-balance", { fontSize });
    if ((await renderer.measure(lines)).height <= titleHeight) return lines;
  }
  return letter(title, "w-190 line-clamp-8 text-ellipsis", { fontSize: 36 });
}

/** Gives a function that publishes what a link to a page shows on a social network, and returns its URL. */
export async function sharingCards(firm: Company, identity: Identity): Promise<(title: string) => Promise<string>> {
  const { palette, logo } = identity;
  const { page, ink, accent } = palette.dark;
  const map = image({ src: drawMap("sharing", "sharing", palette), tw: "absolute inset-0", style: { zIndex: -1 } });
  const plate = logo.onDark.needsPlate ? { padding: 10, borderRadius: 6, background: ink } : {};
  const mark = image({ src: await rasterise(logo.onDark, { width: 380, height: 52 }).toBuffer(), style: plate });
  const name = letter(logo.showsName ? "" : firm.name, "min-w-0 whitespace-nowrap", { fontSize: 44 });
  const head = container({ tw: "mb-auto flex h-18 w-190 items-center gap-3.5", children: [mark, name] });
  const foot = letter(firm.tagline, "mt-10 whitespace-nowrap", { fontSize: 26, color: accent });
  const card = { tw: "isolate flex size-full flex-col px-18 pt-14 pb-17", style: { background: page, color: ink } };

  const look = hash("sha256", JSON.stringify([card, map, head, foot]));
  const draw = async (title: string): Promise<Buffer> =>
    renderer.render(container({ ...card, children: [map, head, await fitTitle(title), foot] }), jpeg);
  return (title) => publish("card.jpg", look + title, () => draw(title));
}
