import type { ReactElement, ReactNode } from "react";
import { languageDetails } from "../../i18n/languages";
import { PageHero } from "../../pages/parts/page-hero";
import { SampleMark } from "../../pages/parts/sample-mark";
import { SearchForm, StartingPoints } from "../../pages/parts/search-form";
import { useSite } from "../../pages/use-site";
import type { PageProps } from "../../pages/visit";
import { localPath } from "../../site/paths";
import { langOf, publicationOf } from "../../site/publication";
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import { ArrowLink } from "../../ui/arrow-link";
import { Band } from "../../ui/band";
import { Subhead } from "../../ui/section-head";
import type { Fragment } from "./rules/excerpt";
import { longestSearch } from "./rules/query";
import { type Hit, type SearchOutcome, search } from "./rules/search";

const marked = (fragments: Fragment[]): ReactNode =>
  // biome-ignore lint/suspicious/noArrayIndexKey: fragments have no id, and never move
  fragments.map(({ text, matches }, index) => (matches ? <mark key={index}>{text}</mark> : text));

/** For the pages that are one claim from top to bottom. */
function claimsOf(site: Site, route: Route): { evidence: string }[] {
  if (route.kind === "case" || route.kind === "job") return [route.entry];
  if (route.kind === "interview") return [route.speaker];
  return route.kind === "testimonials" ? site.testimonials : [];
}

/** The offer of the other language's hits. Its links name the language, or the cookie would choose it. */
function Elsewhere({ query, outcome }: { query: string; outcome: SearchOutcome }): ReactElement {
  const { t } = useSite();
  const { language, total, hits } = outcome;
  const { tag } = languageDetails[language];
  const hrefOf = (path: string, parameters = {}): string => {
    const [page = "", fragment] = path.split("#");
    return `${localPath(page, language)}?${new URLSearchParams({ ...parameters, lang: language })}${fragment ? `#${fragment}` : ""}`;
  };
  return (
    <div className="panel mb-12">
      <h2 className="text-item">{t.search.elsewhere({ query, count: total })}</h2>
      <ul lang={tag} className="my-2">
        {hits.slice(0, 3).map(({ path, title }) => (
          <li key={path}>
            <a href={hrefOf(path)} hrefLang={tag} className="inline-block py-2">
              {title.map(({ text }) => text).join("")}
            </a>
          </li>
        ))}
      </ul>
      <ArrowLink href={hrefOf("/search", { q: query })}>{t.search.showElsewhere()}</ArrowLink>
    </div>
  );
}

function HitRow({ hit: { path, route, title, excerpt } }: { hit: Hit }): ReactElement {
  const { site, to } = useSite();
  // An answer stands under the FAQ, as a page stands under its parent.
  const lang = langOf(publicationOf(route));
  const above = path === route.path ? site.routes.get(route.parent ?? "") : route;
  return (
    <li className="relative grid gap-1.5 border-t py-6">
      <p className="flex items-center gap-3 empty:hidden">
        {above && <span className="eyebrow">{above.entry.title}</span>}
        <SampleMark of={claimsOf(site, route)} />
      </p>
      <h3 className="text-item">
        <a href={to(path)} className="card-link">
          <span lang={lang}>{marked(title)}</span>
        </a>
      </h3>
      <p lang={lang} className="text-note text-muted">
        {marked(excerpt)}
      </p>
    </li>
  );
}

function Results({ query }: { query: string }): ReactElement {
  const { language, t } = useSite();
  const { total, hits, unknown, partial, elsewhere } = search(language, query);
  const offer = elsewhere && <Elsewhere query={query} outcome={elsewhere} />;
  if (total === 0) {
    return (
      <>
        <div className="max-w-[48rem]">
          {offer ?? (
            <>
              <Subhead>{t.search.none({ query })}</Subhead>
              <p className="mb-14 text-muted">{t.search.noneHelp()}</p>
            </>
          )}
        </div>
        <StartingPoints />
      </>
    );
  }
  const caveat = unknown.length > 0 ? t.search.unknown({ words: unknown.join(", ") }) : partial && t.search.partial();
  return (
    <div className="max-w-[48rem]">
      {offer}
      <Subhead>{t.search.count({ count: total, query })}</Subhead>
      {caveat && <p className="-mt-3 mb-6 text-note text-muted">{caveat}</p>}
      <ol className="border-b">
        {hits.map((hit) => (
          <HitRow key={hit.path} hit={hit} />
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
      <Band>
        <div className="-mt-4 lg:-mt-12">{typed && !tooLong ? <Results query={typed} /> : <StartingPoints />}</div>
      </Band>
    </>
  );
}
