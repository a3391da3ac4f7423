import type { ReactElement } from "react";
import { BrandGate } from "../islands/brand-gate";
import { Band } from "../ui/band";
import { Island } from "./parts/island";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function BrandAssetsPage({ route, refusal }: PageProps<"brand-assets">): ReactElement {
  const { language, t } = useSite();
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
        <Island name="brand-gate" component={BrandGate} props={{ language, labels, error: refusal?.message }} />
      </Band>
    </>
  );
}
