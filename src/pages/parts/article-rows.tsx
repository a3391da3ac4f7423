import type { ReactElement, ReactNode } from "react";
import type { ArticleSummary } from "../../site/outline";
import { langOf } from "../../site/publication";
import { pathOf } from "../../site/routes";
import { categoryTitle } from "../../site/site";
import { Picture } from "../../ui/picture";
import { ItemTitle } from "../../ui/section-head";
import { useSite } from "../use-site";
import { CardLink } from "./links";

function Author({ article: { author }, inFull }: { article: ArticleSummary; inFull: boolean }): ReactNode {
  const { site, t } = useSite();
  if (!author) return t.news.team({ firm: site.company.name });
  if (!inFull) return author.name;
  return (
    <>
      <span className="font-bold text-ink">{author.url ? <a href={author.url}>{author.name}</a> : author.name}</span>
      {author.role && `, ${author.role}`}
    </>
  );
}

// The first space does not break, so no line begins with the dot.
const separator = "\u00a0· ";

interface BylineProps {
  article: ArticleSummary;
  withAuthor?: boolean;
  /** On the article's own page: adds the author's role and link, and the day of the last change. */
  inFull?: boolean;
}

export function Byline({ article, withAuthor, inFull = false }: BylineProps): ReactElement {
  const { site, t } = useSite();
  return (
    <p className="caption">
      {withAuthor && <Author article={article} inFull={inFull} />}
      {withAuthor && (inFull && article.author?.role ? <br /> : separator)}
      <time dateTime={article.date} className="whitespace-nowrap">
        {site.formatted(article.date)}
      </time>
      {separator}
      <span className="inline-block">{t.news.readTime({ minutes: article.body.readingMinutes })}</span>
      {inFull && article.updated && (
        <span className="block">{t.entry.updated({ date: site.formatted(article.updated) })}</span>
      )}
    </p>
  );
}

export function ReadMore({ article }: { article: ArticleSummary }): ReactElement {
  const label = useSite().t.news.readMore();
  return <CardLink href={pathOf("articles", article)} label={label} subject={article.title} lang={langOf(article)} />;
}

export function ArticleRows({ articles }: { articles: ArticleSummary[] }): ReactElement {
  const { site, t } = useSite();
  return (
    <ul className="compact-rows border-b">
      {articles.map((article) => (
        <li key={article.id} className="article-row">
          <div className="sm:max-lg:row-span-2">
            <Picture source={article.image} />
          </div>
          <div className="grid gap-1.5">
            <p className="eyebrow">
              {article.category && <span className="max-sm:hidden">{`${t.news.types[article.type]()} · `}</span>}
              {categoryTitle(site, article)}
            </p>
            <ItemTitle lang={langOf(article)}>{article.title}</ItemTitle>
            <p lang={langOf(article)} className="max-w-[42em] text-note text-muted max-sm:hidden">
              {article.summary}
            </p>
            <Byline article={article} />
          </div>
          <div>
            <ReadMore article={article} />
          </div>
        </li>
      ))}
    </ul>
  );
}
