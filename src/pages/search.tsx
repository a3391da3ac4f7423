import type { ReactElement, ReactNode } from "react";
import type { Route } from "../site/routes";
import type { Fragment } from "../site/search/excerpt";
import { longestSearch } from "../site/search/query";
import { search } from "../site/search/search";
import type { Site } from "../site/site";
import { Band } from "../ui/band";
import { Subhead } from "../ui/section-head";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { SearchForm, StartingPoints } from "./parts/search-form";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

const marked = (fragments: Fragment[]): ReactNode =>
  // biome-ignore lint/suspicious/noArrayIndexKey: fragments have no id, and never move
  fragments.map(({ text, matches }, index) => (matches ? <mark key={index}>{text}</mark> : text));

/** For the pages that are one claim from top to bottom. */
function claimsOf(site: Site, route: Route): { evidence: string }[] {
  if (route.kind === "case" || route.kind === "job") return [route.entry];
  if (route.kind === "interview") return [route.speaker];
  return route.kind === "testimonials" ? site.testimonials : [];
}

function Results({ query }: { query: string }): ReactElement {
  const { site, t, to } = useSite();
  const { total, hits } = search(site, query);
  if (total === 0) {
    return (
      <>
        <Subhead>{t.search.none({ query })}</Subhead>
        <p className="mb-14 text-muted">{t.search.noneHelp()}</p>
        <StartingPoints />
      </>
    );
  }
  return (
    <div className="max-w-[48rem] lg:-mt-12">
      <Subhead>{t.search.count({ count: total, query })}</Subhead>
      <ol className="border-b">
        {hits.map(({ route, title, excerpt }) => (
          <li key={route.path} className="relative grid gap-1.5 border-t py-6">
            <p className="flex items-center gap-3 empty:hidden">
              {route.parent && <span className="eyebrow">{site.routes.get(route.parent)?.entry.title}</span>}
              <SampleMark of={claimsOf(site, route)} />
            </p>
            <h3 className="text-item">
              <a href={to(route.path)} className="card-link">
                {marked(title)}
              </a>
            </h3>
            <p className="text-note text-muted">{marked(excerpt)}</p>
          </li>
        ))}
      </ol>
      {total > hits.length && <p className="caption mt-6">{t.search.shown({ count: hits.length })}</p>}
    </div>
  );
}

export function SearchPage({ route, query }: PageProps<"search">): ReactElement {
  const { t } = useSite();
  const typed = query.get("q")?.trim() ?? "";
  const tooLong = [...typed].length > longestSearch;
  return (
    <>
      <PageHero route={route} {...route.entry.hero}>
        <SearchForm query={typed} error={tooLong ? t.search.tooLong({ limit: longestSearch }) : undefined} />
      </PageHero>
      <Band>{typed && !tooLong ? <Results query={typed} /> : <StartingPoints />}</Band>
    </>
  );
}
