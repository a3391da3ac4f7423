import type { Logo as KitLogo } from "../../src/features/brand-kit/logos";
import type { Brand } from "../../src/schema/brand";
import { type Palette, paletteOf } from "../../src/schema/palette";
import type { Problem } from "../content/problems";
import type { Source } from "../content/read";
import { isHardToSee, monogram, readLogo } from "./logo";
import { readLogoKit } from "./logo-kit";
import type { PictureFile } from "./photos";

/** How the firm looks: all that the stylesheet and the pictures are made from. */
export interface Identity {
  palette: Palette;
  /** One that `needsPlate` was drawn for the other ground. No name is set beside a logo that `showsName`. */
  logo: Record<"onLight" | "onDark", PictureFile & { needsPlate: boolean }> & { showsName: boolean };
  icon: PictureFile;
  kit: KitLogo[];
}

/** Adds the mistakes of the logo's files to `problems`. */
export async function readIdentity(root: string, sources: Source[], problems: Problem[]): Promise<Identity> {
  const firm = String(sources.find(({ group }) => group === "company")?.value.name);
  const brand: Brand = sources.find(({ group }) => group === "brand")?.value ?? {};
  const palette = paletteOf(brand.colours);
  const [standard, white, square] = await Promise.all(
    ["logo", "logo-on-dark", "icon"].map((name) => readLogo(root, name, problems)),
  );

  const isLost = !!standard && !white && (await isHardToSee(standard, palette.dark.page));
  const message = "is hard to see on the header, so it stands on a light plate. Add logo-on-dark.svg or .png";
  if (isLost) problems.push({ file: standard.file, field: "", message, isWarning: true });
  const initial = await monogram(firm, palette);
  const onLight = { ...(standard ?? white ?? initial), needsPlate: !standard && !!white };
  const onDark = { ...(white ?? standard ?? initial), needsPlate: isLost };
  const showsName = !!(standard ?? white) && (brand.logoShowsName ?? onLight.width > 2 * onLight.height);

  const page = sources.find(({ group, id }) => group === "pages" && id === "brand-assets");
  const kit = page ? await readLogoKit(page, { root, firm, own: { standard, white, square } }, problems) : [];
  return { palette, logo: { onLight, onDark, showsName }, icon: square ?? initial, kit };
}
