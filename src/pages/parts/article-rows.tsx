import type { ReactElement } from "react";
import type { Article } from "../../content/schema/resolved";
import { pathOf } from "../../site/routes";
import { ArrowLink } from "../../ui/arrow-link";
import { Picture } from "../../ui/picture";
import { ItemTitle } from "../../ui/section-head";
import { useSite } from "../use-site";

export function Byline({ article, withAuthor }: { article: Article; withAuthor?: boolean }): ReactElement {
  const { site, t } = useSite();
  return (
    <p className="caption">
      {withAuthor && `${article.author ?? t.news.team({ firm: site.company.name })} · `}
      <time dateTime={article.date}>{site.formatted(article.date)}</time>
      {" · "}
      <span className="inline-block">{t.news.readTime({ minutes: article.body.readingMinutes })}</span>
    </p>
  );
}

export function ArticleRows({ articles }: { articles: Article[] }): ReactElement {
  const { t, to } = useSite();
  return (
    <ul className="compact-rows border-b">
      {articles.map((article) => (
        <li key={article.id} className="article-row">
          <div className="sm:max-lg:row-span-2">
            <Picture source={article.image} />
          </div>
          <div className="grid gap-1.5">
            <p className="eyebrow">
              <span className="max-sm:hidden">{`${t.news.types[article.type]()} · `}</span>
              {t.news.categories[article.category]()}
            </p>
            <ItemTitle>{article.title}</ItemTitle>
            <p className="max-w-[42em] text-note text-muted max-sm:hidden">{article.summary}</p>
            <Byline article={article} />
          </div>
          <div>
            <ArrowLink href={to(pathOf("articles", article))} subject={article.title} coversCard>
              {t.news.readMore()}
            </ArrowLink>
          </div>
        </li>
      ))}
    </ul>
  );
}
