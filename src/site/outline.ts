import type { Article, Content, EntryOf, Html, Interview, PageName, Testimonial } from "../schema/resolved";

// The outline is the part of the content that the Worker's script holds: what any page may say about another.
// The rest of an entry is in its page's private file. A field that a list or a link needs must be named here.

export const articlesOnHome = 4;
export const articlesAfterOne = 2;

export const linkFields = ["id", "title", "summary", "image", "draft", "updated", "onlyIn"] as const;

export const summaryFields = {
  services: [...linkFields, "icon", "urgent", "subtitle", "intro", "capabilities", "useCases", "technologies"],
  solutions: [...linkFields, "icon", "urgent"],
  cases: [
    ...linkFields,
    ...(["icon", "client", "industry", "months", "offerings", "evidence"] as const),
    ...(["challenge", "solution", "results", "technologies"] as const),
  ],
  articles: [...linkFields, "date", "category", "type", "featured", "author"],
  jobs: [
    ...linkFields,
    ...(["department", "location", "type", "experienceYears", "applyUrl", "evidence"] as const),
    ...(["closes", "closesAt", "closed"] as const),
  ],
  guides: [...linkFields, "name", "status"],
  documents: linkFields,
} as const;

/** Other pages show text from these, so the outline has all their fields. */
export const sharedPages = ["home", "services", "cases", "news", "subscribed", "careers"] as const;

export type SummaryOf<Name extends keyof typeof summaryFields> = Pick<
  EntryOf<Name>,
  (typeof summaryFields)[Name][number] & keyof EntryOf<Name>
>;

export interface Linkable {
  title: string;
  summary: string;
}

export type ArticleSummary = SummaryOf<"articles"> & { body: Pick<Html, "readingMinutes"> };
export type TestimonialSummary = Omit<Testimonial, "interview"> & { interview?: Omit<Interview, "body"> };

export interface Outline extends Omit<Content, keyof typeof summaryFields | "testimonials" | "pages" | "redirects"> {
  services: SummaryOf<"services">[];
  solutions: SummaryOf<"solutions">[];
  cases: SummaryOf<"cases">[];
  /** Newest first, and only those that the current page can show, since there may be any number. */
  articles: ArticleSummary[];
  jobs: SummaryOf<"jobs">[];
  guides: SummaryOf<"guides">[];
  documents: SummaryOf<"documents">[];
  testimonials: TestimonialSummary[];
  /** A renamed entry's id, by each id that it had before. A form that was open during the deploy still sends the old one. */
  formerIds: Record<string, string>;
  pages: Pick<Content["pages"], (typeof sharedPages)[number]> & { [Name in PageName]?: Linkable };
}

/** What one page's private file adds to the outline. */
export interface PageFile {
  /** The page's own entry, whole. */
  entry: object;
  /** The files of `pages` that it needs in full, its own included. */
  pages: Partial<Content["pages"]>;
  /** Replaces the outline's list. */
  articles?: ArticleSummary[];
  /** For the contact page, which accepts any article as the source of an enquiry. */
  articlePaths?: string[];
  formats: Content["formats"];
  sharing: Content["media"]["sharing"];
}

/** The private file of the feed, which has each article in full. */
export interface FeedFile extends Pick<Content, "redirects"> {
  articles: Article[];
}
