import type { ReactElement } from "react";
import { Band } from "../ui/band";
import { PageHero } from "./parts/page-hero";
import { SearchForm, StartingPoints } from "./parts/search-form";
import { useSite } from "./use-site";

export function NotFoundPage(): ReactElement {
  const { site, t } = useSite();
  return (
    <>
      <div className="dark-band pt-8">
        <PageHero
          title={t.notFound.title()}
          lead={site.searchPath ? t.notFound.lead() : t.notFound.leadWithoutSearch()}
        >
          <SearchForm />
        </PageHero>
      </div>
      <Band>
        <StartingPoints />
        {site.navigation.notFoundNote && <p className="caption mt-10">{site.navigation.notFoundNote}</p>}
      </Band>
    </>
  );
}
