import type { ReactElement } from "react";
import { articlesAfterOne } from "../site/outline";
import { langOf } from "../site/publication";
import { categoryTitle } from "../site/site";
import { Facts } from "../ui/facts";
import { Prose } from "../ui/prose";
import { AdvisoryBox } from "./parts/advisory-box";
import { ArticleRows, Byline } from "./parts/article-rows";
import { CallToAction } from "./parts/call-to-action";
import { LongText } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function ArticlePage({ route }: PageProps<"article">): ReactElement {
  const { site, t, to } = useSite();
  const article = route.entry;
  const position = site.articles.findIndex(({ id }) => id === article.id);
  const next = [...site.articles.slice(position + 1), ...site.articles.slice(0, position)].slice(0, articlesAfterOne);
  const title = categoryTitle(site, article);
  const category = site.pages.news ? <a href={to(`/news?category=${article.category}`)}>{title}</a> : title;
  const aside = article.category && (
    <Facts stacked items={[{ label: t.news.types[article.type](), value: category }]} />
  );
  return (
    <>
      <article>
        <PageHero route={route} title={article.title} lead={article.summary} image={article.image}>
          <Byline article={article} withAuthor inFull />
        </PageHero>
        <LongText headings={article.body.headings} lang={langOf(article)} aside={aside} law={article.law}>
          <AdvisoryBox article={article} />
          <Prose body={article.body} lang={langOf(article)} />
        </LongText>
      </article>
      {next.length > 0 && (
        <Section screenOnly head={{ title: t.news.more() }}>
          <ArticleRows articles={next} />
        </Section>
      )}
      <CallToAction route={route} />
    </>
  );
}
