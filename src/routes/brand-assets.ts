import { z } from "zod";
import english from "../../.generated/logos.en.bin";
import norwegian from "../../.generated/logos.no.bin";
import type { Logo } from "../content/schema/logos";
import type { Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Kit } from "../islands/brand-kit";
import { formHandler } from "../middleware/validate";
import { siteIn } from "../site/site";

/** Compares digests without stopping early, so that the time taken says nothing about the secret. */
async function isTheKey(given: string, secret: string | undefined): Promise<boolean> {
  if (!secret) return false;
  const digest = async (text: string): Promise<Uint8Array> =>
    new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  const [a, b] = await Promise.all([digest(given), digest(secret)]);
  return a.reduce((difference, byte, index) => difference | (byte ^ (b[index] ?? 0)), 0) === 0;
}

function kitIn(language: Language): Kit {
  const { pages, to } = siteIn(language);
  const { unlocked, logos, guidelines, closing } = pages["brand-assets"];
  const t = stringsIn(language);
  const drawn: Logo[] = JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language]));
  return {
    ...unlocked,
    logos: drawn.map((logo) => ({ ...logo, ...logos[logo.id] })),
    guidelines,
    closing,
    labels: { preview: t.brand.preview(), download: t.common.download(), contact: t.brand.contact() },
    contactHref: to("/#contact"),
  };
}

const keySchema = z.object({ key: z.string().catch("") });

export const unlockBrandAssets = formHandler({
  page: "/brand-assets",
  limit: { binding: "KEY_LIMITER", whenDown: "refuse" },
  schemaIn: () => keySchema,
  async accept(c, { data, isPlain, refuse }) {
    const { brand } = stringsIn(c.var.language);
    if (isPlain) return refuse(415, brand.needsScript());
    return (await isTheKey(data.key, c.env.BRAND_ACCESS_KEY))
      ? c.json(kitIn(c.var.language))
      : refuse(403, brand.wrongKey());
  },
});
