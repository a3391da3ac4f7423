import type { ReactElement } from "react";
import type { Article } from "../schema/resolved";
import { langOf } from "../site/publication";
import { Facts } from "../ui/facts";
import { Prose } from "../ui/prose";
import type { PageProps } from "./page-context";
import { AdvisoryBox } from "./parts/advisory-box";
import { CallToAction } from "./parts/call-to-action";
import { LongText } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { TeaserRows } from "./parts/teasers";
import { TitledBand } from "./parts/titled-band";
import { useSite } from "./use-site";

// The first space does not break, so no line begins with the dot.
const separator = "\u00a0· ";

function Byline({ author, date, body, updated }: Article): ReactElement {
  const { site, t } = useSite();
  return (
    <p className="caption">
      {author ? (
        <span className="font-bold text-ink">{author.url ? <a href={author.url}>{author.name}</a> : author.name}</span>
      ) : (
        t.news.team({ firm: site.company.name })
      )}
      {author?.role && `, ${author.role}`}
      {author?.role ? <br /> : separator}
      <time dateTime={date} className="whitespace-nowrap">
        {site.formatted(date)}
      </time>
      {separator}
      <span className="inline-block">{t.news.readTime({ minutes: body.readingMinutes })}</span>
      {updated && <span className="block">{t.entry.updated({ date: site.formatted(updated) })}</span>}
    </p>
  );
}

export function ArticlePage({ route, readNext = [] }: PageProps<"article">): ReactElement {
  const { site, t, to } = useSite();
  const article = route.entry;
  const title = site.categories[article.category ?? ""]?.title;
  const category = site.routes.has("/news") ? <a href={to(`/news?category=${article.category}`)}>{title}</a> : title;
  const aside = title && <Facts stacked items={[{ label: t.news.types[article.type](), value: category }]} />;
  return (
    <>
      <article>
        <PageHero route={route} title={article.title} lead={article.summary} image={article.image}>
          <Byline {...article} />
        </PageHero>
        <LongText headings={article.body.headings} lang={langOf(article)} aside={aside} law={article.law}>
          <AdvisoryBox article={article} />
          <Prose body={article.body} lang={langOf(article)} />
        </LongText>
      </article>
      {readNext.length > 0 && (
        <TitledBand screenOnly head={{ title: t.news.more() }}>
          <TeaserRows items={readNext} />
        </TitledBand>
      )}
      <CallToAction route={route} />
    </>
  );
}
