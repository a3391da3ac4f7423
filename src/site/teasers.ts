import type { LanguageTools } from "../i18n/language-provider";
import type { Article, Entries, PictureSource } from "../schema/resolved";
import { langOf } from "./publication";
import type { Route } from "./routes";

/** What a list shows of a page. The build makes these, so that no page reads another's entry. */
export interface Teaser {
  href: string;
  title: string;
  text?: string;
  /** Of the title and the text, when it is not the page's. */
  lang?: string | undefined;
  image?: PictureSource | undefined;
  icon?: string | undefined;
  /** A word or two above the title. */
  label?: string;
  /** A line of facts, such as the date. */
  caption?: string;
  /** The words of the link to the page. */
  more: string;
  /** A second link, which comes first. */
  aside?: { href: string; label: string } | undefined;
  evidence?: boolean;
  /** Of an article. */
  article?: { type: string; author: string; category?: string | undefined; featured: boolean };
  /** Of a vacancy. */
  closesAt?: number | undefined;
}

interface Tools extends LanguageTools {
  content: Entries;
}

/** The space before a dot does not break, so no line begins with one. */
export const dotted = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join("\u00a0· ");

const unbroken = (words: string): string => words.replaceAll(" ", "\u00a0");

function articleFields(article: Article, { content, t, format }: Tools): Partial<Teaser> {
  const { category, featured, author, date, body } = article;
  const type = t.news.types[article.type]();
  return {
    label: content.categories[category ?? ""]?.title ?? type,
    caption: dotted(unbroken(format.date(date)), unbroken(t.news.readTime({ minutes: body.readingMinutes }))),
    more: t.news.readMore(),
    article: { type, category, featured, author: author?.name ?? t.news.team({ firm: content.company.name }) },
  };
}

function fieldsOf(route: Route, tools: Tools): Partial<Teaser> {
  const { t, format } = tools;
  switch (route.kind) {
    case "article":
      return articleFields(route.entry, tools);
    case "case":
      return {
        caption: dotted(route.entry.industry, t.cases.months({ count: route.entry.months })),
        more: t.cases.readMore(),
      };
    case "guide":
      return { title: route.entry.name, label: route.entry.status, more: t.compliance.readGuide() };
    case "interview": {
      const { video } = route.entry;
      const aside = video ? { href: video, label: t.testimonials.watch() } : undefined;
      return { label: route.speaker.company, more: t.testimonials.readInterview(), aside };
    }
    case "job": {
      const { department, location, type, experienceYears: count, closes, closesAt, applyUrl } = route.entry;
      const deadline = closes && `${t.careers.closes()} ${format.date(closes)}`;
      return {
        caption: dotted(department, location, t.careers.types[type](), t.careers.years({ count }), deadline),
        aside: { href: applyUrl ?? `${route.path}#contact`, label: t.careers.apply() },
        closesAt,
      };
    }
    default:
      return {};
  }
}

export function teaserOf(route: Route, tools: Tools): Teaser {
  const { path, entry } = route;
  return {
    href: path,
    title: entry.title,
    text: entry.summary,
    lang: langOf(entry),
    image: "image" in entry ? entry.image : undefined,
    icon: "icon" in entry ? entry.icon : undefined,
    more: tools.t.services.learnMore(),
    evidence: "evidence" in entry ? entry.evidence : true,
    ...fieldsOf(route, tools),
  };
}
