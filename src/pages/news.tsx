import rssIcon from "virtual:icon/lucide/rss";
import type { ReactElement } from "react";
import { newsListOf, newsQuery } from "../site/news-list";
import type { ArticleSummary } from "../site/outline";
import { langOf } from "../site/publication";
import { categoryTitle } from "../site/site";
import { Band } from "../ui/band";
import { hyphenated } from "../ui/hyphenated";
import { Picture } from "../ui/picture";
import { RuledList } from "../ui/points";
import { Byline, ReadMore } from "./parts/article-rows";
import { Card } from "./parts/card";
import { ArrowLink } from "./parts/links";
import { Newsletter } from "./parts/newsletter";
import { PageHero } from "./parts/page-hero";
import { Pager } from "./parts/pager";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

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

function Featured({ article }: { article: ArticleSummary }): ReactElement {
  const { site, t } = useSite();
  return (
    <article className="halves relative items-center gap-y-6">
      <Picture source={article.image} eager />
      <div className="grid justify-items-start gap-3">
        <p className="eyebrow">{`${t.news.featured()} · ${categoryTitle(site, article)}`}</p>
        <h3 lang={langOf(article)} className="text-heading">
          {hyphenated(article.title)}
        </h3>
        <p lang={langOf(article)} className="text-muted">
          {article.summary}
        </p>
        <Byline article={article} withAuthor />
        <ReadMore article={article} />
      </div>
    </article>
  );
}

export function NewsPage({ route, query, refusal }: PageProps<"news">): ReactElement {
  const { site, t, to } = useSite();
  const { hero, updates } = route.entry;
  const { categories, chosen, asksForUnknownCategory, featured, shown, page, pages } = newsListOf(site, query);
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band>
        <h2 className="sr-only">{chosen ? site.categories[chosen]?.title : t.news.articles()}</h2>
        {/* Each link of the filter reloads the page, and comes back to here. */}
        <div id="articles" className="grid gap-8 lg:-mt-10 lg:gap-16">
          {categories.length > 0 && <CategoryFilter categories={categories} chosen={chosen} />}
          {asksForUnknownCategory && <p className="font-bold">{t.news.unknownCategory()}</p>}
          {featured && <Featured article={featured} />}
          <ul className="thirds">
            {shown.map((article) => (
              <Card
                key={article.id}
                image={article.image}
                label={categoryTitle(site, article)}
                title={article.title}
                text={article.summary}
                lang={langOf(article)}
              >
                <div className="w-full pt-1">
                  <Byline article={article} withAuthor />
                </div>
                <ReadMore article={article} />
              </Card>
            ))}
          </ul>
          <Pager page={page} pages={pages} hrefOf={(number) => to(listPath(chosen, number))} />
          <p>
            <ArrowLink href="/feed.xml" label={t.news.feed()} icon={rssIcon} />
          </p>
        </div>
      </Band>
      <Newsletter refusal={refusal} />
      {updates && (
        <Section beside head={updates} claims={[updates]}>
          <RuledList items={updates.items.map((update) => ({ ...update, eyebrow: site.formatted(update.date) }))} />
        </Section>
      )}
    </>
  );
}
