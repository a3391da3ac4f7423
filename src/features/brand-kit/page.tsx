import { useRequestContext } from "@hono/react-renderer";
import type { ReactElement } from "react";
import type { App } from "../../context";
import { Island } from "../../pages/parts/island";
import { PageHero } from "../../pages/parts/page-hero";
import { useSite } from "../../pages/use-site";
import type { PageProps } from "../../pages/visit";
import { contactPath } from "../../site/paths";
import { Band } from "../../ui/band";
import { BrandGate } from "./island/brand-gate";

/** With no key set, nothing could open the gate. */
function OnRequest({ route }: Pick<PageProps<"brand-assets">, "route">): ReactElement {
  const { t, to } = useSite();
  return (
    <PageHero route={route} title={route.entry.hero.title} lead={t.brand.onRequest()}>
      <p className="actions">
        <a href={to(contactPath({ from: route.path }))} className="button-primary">
          {t.brand.ask()}
        </a>
      </p>
    </PageHero>
  );
}

export function BrandAssetsPage({ route, refusal }: PageProps<"brand-assets">): ReactElement {
  const { language, site, t } = useSite();
  if (!useRequestContext<App>().env.BRAND_ACCESS_KEY?.trim()) return <OnRequest route={route} />;
  const labels = {
    key: t.brand.key(),
    placeholder: t.brand.placeholder(),
    submit: t.brand.submit(),
    hint: t.brand.hint(),
    loading: t.common.loading(),
    noAnswer: t.brand.noAnswer(),
  };
  return (
    <>
      <PageHero route={route} {...route.entry.hero} />
      <Band>
        <noscript>
          <p className="mb-6 text-center font-bold">{t.brand.needsScript()}</p>
        </noscript>
        <Island
          name="brand-gate"
          component={BrandGate}
          props={{ language, logo: site.media.logo.onDark, labels, error: refusal?.message }}
        />
      </Band>
    </>
  );
}
