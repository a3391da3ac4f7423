import type { ReactElement, ReactNode } from "react";
import { asLanguage, type Language, languageDetails } from "../../i18n/languages";
import type { Feature } from "../../pages/feature";
import type { PageContext, PageProps } from "../../pages/page-context";
import { ArrowLink } from "../../pages/parts/links";
import { PageHero } from "../../pages/parts/page-hero";
import { Pager } from "../../pages/parts/pager";
import { SampleMark } from "../../pages/parts/sample-mark";
import { SearchForm, StartingPoints } from "../../pages/parts/search-form";
import { useSite } from "../../pages/use-site";
import { langOf } from "../../site/publication";
import { asId, pageAskedFor } from "../../site/query";
import { Band } from "../../ui/band";
import { Subhead } from "../../ui/section-head";
import type { Fragment } from "./rules/excerpt";
import { longestSearch } from "./rules/query";
import { type Hit, hitsPerPage, type SearchAnswer, type SearchOutcome, search } from "./rules/search";

const marked = (fragments: Fragment[]): ReactNode =>
  // biome-ignore lint/suspicious/noArrayIndexKey: fragments have no id, and never move
  fragments.map(({ text, matches }, index) => (matches ? <mark key={index}>{text}</mark> : text));

/** A page in another language than the visitor's. Such a link does not change the language that they have chosen. */
const pathIn = (language: Language, path: string): string => `/${language}${path === "/" ? "" : path}`;

const searchPath = (q: string, other: Language | undefined, page = 1): string =>
  `/search?${new URLSearchParams({ q, ...(other && { in: other }), ...(page > 1 && { page: String(page) }) })}`;

/** The offer of the other language's hits. */
function Elsewhere({ query, outcome }: { query: string; outcome: SearchOutcome }): ReactElement {
  const { t } = useSite();
  const { language, total, hits } = outcome;
  const { tag } = languageDetails[language];
  return (
    <div className="panel mb-12">
      <h2 className="text-item">{t.search.elsewhere({ query, count: total })}</h2>
      <ul lang={tag} className="my-2">
        {hits.slice(0, 3).map(({ path, title }) => (
          <li key={path}>
            <a href={pathIn(language, path)} hrefLang={tag} className="inline-block py-2">
              {title.map(({ text }) => text).join("")}
            </a>
          </li>
        ))}
      </ul>
      <ArrowLink href={searchPath(query, language)} label={t.search.showElsewhere()} />
    </div>
  );
}

function HitRow({ hit: { path, route, title, excerpt }, foundIn }: { hit: Hit; foundIn: Language }): ReactElement {
  const { site, language, to } = useSite();
  const otherTag = foundIn === language ? undefined : languageDetails[foundIn].tag;
  const lang = langOf(route.entry) ?? otherTag;
  // The label above a hit names its parent page, or the FAQ if the hit is an answer.
  const above = path === route.path ? site.routes.get(route.parent ?? "") : route;
  return (
    <li className="relative grid gap-1.5 border-t py-6">
      <p className="flex items-center gap-3 empty:hidden">
        {above && <span className="eyebrow">{above.entry.title}</span>}
        <SampleMark evidence={route.entry.evidence} />
      </p>
      <h3 className="text-item">
        <a href={otherTag ? pathIn(foundIn, path) : to(path)} hrefLang={otherTag} className="card-link">
          <span lang={lang}>{marked(title)}</span>
        </a>
      </h3>
      <p lang={lang} className="text-note text-muted">
        {marked(excerpt)}
      </p>
    </li>
  );
}

function Results({ query, answer }: { query: string; answer: SearchAnswer }): ReactElement {
  const { language, t, to } = useSite();
  const { language: foundIn, total, page, pages, hits, unknown, partial, elsewhere } = answer;
  const heading = foundIn === language ? t.search.count : t.search.elsewhere;
  const offer = elsewhere && foundIn === language && page === 1 && <Elsewhere query={query} outcome={elsewhere} />;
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
      <Subhead>{heading({ count: total, query })}</Subhead>
      {caveat && <p className="-mt-3 mb-6 text-note text-muted">{caveat}</p>}
      <ol start={(page - 1) * hitsPerPage + 1} className="border-b">
        {hits.map((hit) => (
          <HitRow key={hit.path} hit={hit} foundIn={foundIn} />
        ))}
      </ol>
      <Pager
        page={page}
        pages={pages}
        hrefOf={(number) => to(searchPath(query, foundIn === language ? undefined : foundIn, number))}
      />
    </div>
  );
}

interface Searched {
  typed: string;
  tooLong: boolean;
  answer?: SearchAnswer;
}

async function loadAnswer({ site, query }: PageContext, assets: Fetcher): Promise<Searched> {
  const typed = query.get("q")?.trim() ?? "";
  const tooLong = [...typed].length > longestSearch;
  if (!typed || tooLong) return { typed, tooLong };
  const language = asLanguage(asId(query.get("in"))) ?? site.language;
  return { typed, tooLong, answer: await search(language, { site, assets, query: typed }, pageAskedFor(query)) };
}

function SearchPage({ route, typed, tooLong, answer }: PageProps<"search"> & Searched): ReactElement {
  const { t } = useSite();
  return (
    <>
      <PageHero route={route} {...route.entry.hero}>
        <SearchForm query={typed} error={tooLong ? t.search.tooLong({ limit: longestSearch }) : undefined} />
      </PageHero>
      <Band>
        <div className="-mt-4 lg:-mt-12">{answer ? <Results query={typed} answer={answer} /> : <StartingPoints />}</div>
      </Band>
    </>
  );
}

export const feature: Feature = { Page: SearchPage, load: loadAnswer };
