import type { ReactElement } from "react";
import { Island } from "../../pages/parts/island";
import { PageHero } from "../../pages/parts/page-hero";
import { useSite } from "../../pages/use-site";
import type { PageProps } from "../../pages/visit";
import { Band } from "../../ui/band";
import { BrandGate } from "./island/brand-gate";

export function BrandAssetsPage({ route, refusal }: PageProps<"brand-assets">): ReactElement {
  const { language, site, t } = useSite();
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
