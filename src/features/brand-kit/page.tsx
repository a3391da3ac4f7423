import { useRequestContext } from "@hono/react-renderer";
import type { ReactElement } from "react";
import type { App } from "../../context";
import { dictionaryIn } from "../../i18n/dictionaries";
import type { PageProps } from "../../pages/page-context";
import { Island } from "../../pages/parts/island";
import { PageHero } from "../../pages/parts/page-hero";
import { useSite } from "../../pages/use-site";
import { contactPath } from "../../site/paths";
import { Band } from "../../ui/band";
import { BrandGate } from "./island/brand-gate";

export function BrandAssetsPage({ route, refusal }: PageProps<"brand-assets">): ReactElement {
  const { language, site, t, to } = useSite();
  const contactHref = to(contactPath({ from: route.path }));
  // With no key set, nothing could open the gate.
  if (!useRequestContext<App>().env.BRAND_ACCESS_KEY?.trim()) {
    return (
      <PageHero route={route} title={route.entry.hero.title} lead={t.brand.onRequest()}>
        <p className="actions">
          <a href={contactHref} className="button-primary">
            {t.brand.ask()}
          </a>
        </p>
      </PageHero>
    );
  }
  const labels = { ...dictionaryIn(language).brand, loading: t.common.loading(), download: t.common.download() };
  const { logo, themeColour: night } = site.media;
  const props = { language, logo: logo.onDark, night, labels, contactHref, error: refusal?.message };
  return (
    <>
      <PageHero route={route} {...route.entry.hero} />
      <Band>
        <noscript>
          <p className="mb-6 text-center font-bold">{t.brand.needsScript()}</p>
        </noscript>
        <Island name="brand-gate" component={BrandGate} props={props} />
      </Band>
    </>
  );
}
