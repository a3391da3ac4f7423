import { Hono } from "hono/tiny";
import { timingSafeEqual } from "hono/utils/buffer";
import { z } from "zod";
import type { App } from "../../context";
import { cleanText } from "../../enquiries/fields";
import { stringsIn } from "../../i18n/strings";
import { limitBody } from "../../middleware/limit-body";
import { limitRate } from "../../middleware/rate-limit";
import { refuse } from "../../middleware/refuse";
import { sameOrigin } from "../../middleware/same-origin";
import { targetOf, validate } from "../../middleware/validate";
import type { Feature } from "../../pages/feature";
import { loadPageServing } from "../../site/load-page";
import { readPrivateFile } from "../../site/private-files";
import type { Site } from "../../site/site";
import type { Kit } from "./island/brand-kit";
import type { Logo } from "./logos";
import { BrandAssetsPage } from "./page";

/** Either may have been pasted with a space or a line end. They are compared in constant time. */
async function isTheKey(given: string, secret = ""): Promise<boolean> {
  const key = cleanText(secret);
  return key !== "" && timingSafeEqual(cleanText(given), key);
}

async function kitOf({ language, page }: Site, assets: Fetcher): Promise<Kit> {
  const { unlocked, logos: offered, guidelines, closing } = page("brand-assets");
  const files = await readPrivateFile<Logo[]>(assets, language, "logos");
  const logos = files.flatMap((logo) => {
    const words = offered[logo.id];
    return words ? [{ ...logo, ...words }] : [];
  });
  return { unlocked, logos, guidelines, closing };
}

const keySchema = z.object({ key: z.string().catch("") });

const routes = new Hono<App>().post(
  "/api/brand-assets",
  limitBody,
  sameOrigin,
  limitRate("KEY_LIMITER", { whenDown: "refuse" }),
  validate(keySchema),
  async (c) => {
    const language = c.get("language");
    const { brand } = stringsIn(language);
    if (targetOf(c) === "form") return refuse(c, 415, { message: brand.notReady() });
    const isRight = await isTheKey(c.req.valid("json").key, c.env.BRAND_ACCESS_KEY);
    if (!isRight) return refuse(c, 403, { message: brand.wrongKey() });
    const page = await loadPageServing(c.env.ASSETS, language, c.req.path);
    return page ? c.json(await kitOf(page.site, c.env.ASSETS)) : c.notFound();
  },
);

export const feature: Feature = { Page: BrandAssetsPage, routes };
