import rssIcon from "virtual:icon/lucide/rss";
import type { ReactElement } from "react";
import { ArrowLink } from "../../pages/parts/links";
import { Pager } from "../../pages/parts/pager";
import { TeaserCards, TeaserFoot } from "../../pages/parts/teasers";
import { useSite } from "../../pages/use-site";
import { newsListOf, newsQuery } from "../../site/news-list";
import type { Teaser } from "../../site/teasers";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";

const listPath = (category: string | undefined, page = 1): string => `/news${newsQuery(category, page)}#articles`;

function CategoryFilter({ categories, chosen }: { categories: string[]; chosen: string | undefined }): ReactElement {
  const { site, t, to } = useSite();
  return (
    <nav aria-label={t.news.filter()}>
      <ul className="flex flex-wrap gap-2">
        {[undefined, ...categories].map((category) => (
          <li key={category ?? "all"}>
            <a
              href={to(listPath(category))}
              aria-current={category === chosen ? "true" : undefined}
              className={`button min-h-11 px-3 text-small sm:px-4 ${category === chosen ? "border-ink bg-ink text-page forced-colors:underline" : "text-ink hover:border-ink"}`}
            >
              {category ? site.categories[category]?.title : t.news.all()}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Lead({ article }: { article: Teaser }): ReactElement {
  const { image, label, title, text, lang } = article;
  return (
    <article className="halves relative items-center gap-y-6">
      {image && <Picture source={image} eager />}
      <div className="grid justify-items-start gap-3">
        <p className="eyebrow">{`${useSite().t.news.featured()} · ${label}`}</p>
        <h3 lang={lang} className="text-heading">
          {hyphenated(title)}
        </h3>
        <p lang={lang} className="text-muted">
          {text}
        </p>
        <TeaserFoot {...article} />
      </div>
    </article>
  );
}

export function Archive({ articles, query }: { articles: Teaser[]; query: URLSearchParams }): ReactElement {
  const { site, t, to } = useSite();
  const list = newsListOf(articles, site.categories, query);
  const { categories, chosen, featured, shown, page, pages } = list;
  return (
    // Each link of the filter reloads the page, and comes back to here.
    <div id="articles" className="grid gap-8 lg:gap-16">
      {categories.length > 0 && <CategoryFilter categories={categories} chosen={chosen} />}
      {list.asksForUnknownCategory && <p className="font-bold">{t.news.unknownCategory()}</p>}
      {featured && <Lead article={featured} />}
      {shown.length > 0 && <TeaserCards items={shown} leadsPage={!featured} />}
      <Pager page={page} pages={pages} hrefOf={(number) => to(listPath(chosen, number))} />
      <p>
        <ArrowLink href="/feed.xml" label={t.news.feed()} icon={rssIcon} />
      </p>
    </div>
  );
}
