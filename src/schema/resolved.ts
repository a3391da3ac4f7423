import type { z } from "zod";
import type { Language } from "../i18n/languages";
import type { sectionSchema } from "../sections/schemas";
import type { law } from "./blocks";
import type { Media } from "./brand";
import type { companySchema } from "./company";
import type { collectionSchemas } from "./entries";
import type { categoriesSchema } from "./files";
import type { navigationSchema } from "./navigation";
import type { corePages, pageSchema } from "./pages";
import type { button, frame } from "./section";

/** Markdown after the build. */
export interface Html {
  html: string;
  /** Its `##` headings, for a table of contents. */
  headings: { id: string; title: string }[];
  readingMinutes: number;
}

export interface PictureSource {
  src: string;
  srcSet?: string;
  alt: string;
  width: number;
  height: number;
}

/** What the build finds out about an entry's publication. */
export interface Publication {
  /** A draft, or an entry whose day has not come. Only `npm run dev` builds one. */
  draft?: boolean;
  updated?: string;
  /** The one language of an entry that is not translated. */
  onlyIn?: Language;
  /** The instant of an article whose date has a time, in milliseconds. */
  publishedAt?: number;
  /** The instant at which the last day of a job or of the notice ends, in milliseconds. */
  closesAt?: number;
}

/**
 * What the build makes of a field whose schema has one of these brands.
 * @public The table of sections adds `sections`.
 */
export interface Branded {
  private: boolean;
  prose: Html;
  picture: PictureSource;
  author: { name: string; role?: string; url?: string };
}

/** An entry as the build leaves it: in one language, with its Markdown compiled and its pictures made. */
type AfterBuild<Value> = Value extends { [z.core.$brand]: infer Brands }
  ? Branded[keyof Brands & keyof Branded]
  : Value extends Record<Language, string>
    ? string
    : Value extends object
      ? { [Key in keyof Value]: AfterBuild<Value[Key]> }
      : Value;

type Built<Schema extends z.ZodType> = AfterBuild<z.output<Schema>>;

export type CollectionName = keyof typeof collectionSchemas;

type CorePages = typeof corePages;

/** The pages that the code knows, by file name. The features' table adds theirs. */
export interface PageDefinitions extends CorePages {}

export type PageName = keyof PageDefinitions;

/** Where a page stands in the site, and what it answers to. */
export interface Placement {
  path: string;
  /** The page above this one, for breadcrumbs and the current mark. Home, when left out. */
  parent?: string;
  /** The query parameters that the page reads, each with the most characters that its value may have. */
  reads?: Readonly<Record<string, number>>;
  /** It depends on a secret, which can change with no build. */
  uncached?: true;
  /** Left out of the sitemap, the search and search engines. */
  unlisted?: true;
  /** Other paths that come and go with the page, such as the one that its form posts to. */
  serves?: string[];
  /** Its answer can go with an enquiry, so the contact page reads its parameters too. */
  attaches?: true;
  /** The header and the 404 page send searches here. */
  searches?: true;
}

type Entry<Schema extends z.ZodType> = Built<Schema> & Publication & { id: string };

export type EntryOf<Name extends CollectionName> = Entry<(typeof collectionSchemas)[Name]>;
export type Page<Name extends PageName> = Entry<PageDefinitions[Name]["schema"]>;
export type SectionPage = Entry<typeof pageSchema>;
export type Company = Built<typeof companySchema>;
export type Navigation = Built<typeof navigationSchema> & { notice?: Pick<Publication, "closesAt"> };
export type Article = EntryOf<"articles">;
export type Job = EntryOf<"jobs">;
export type Speaker = Omit<EntryOf<"testimonials">, "interview">;
export type Interview = NonNullable<EntryOf<"testimonials">["interview"]> &
  Pick<Speaker, keyof Publication | "id" | "evidence">;
export type Law = Built<typeof law>;
export type Button = Built<typeof button>;
export type FrameFields = Built<z.ZodObject<typeof frame>>;
/** A section in one language, before the build has given it what it shows from other files. */
export type WrittenSection = Built<typeof sectionSchema>;

export interface Table {
  columns: string[];
  /** The first cell of each row is its heading. */
  rows: string[][];
}

/** Everything written in `src/content`, in one language. */
export type Entries = { [Name in CollectionName]: EntryOf<Name>[] } & {
  company: Company;
  /** By file name. */
  pages: { [Name in PageName]?: Page<Name> } & { [Name in "home" | "contact" | "contact-sent"]: Page<Name> };
  navigation: Navigation;
  categories: Built<typeof categoriesSchema>;
  /** Of the single pages that exist, by file name. */
  placements: Record<string, Placement & { kind: PageName | "page" }>;
};

export interface Content extends Entries {
  /** The build's year: a page must not depend on the clock. */
  year: number;
  /** From an earlier URL, as `site/redirects.ts` reads it, to where it leads now. */
  redirects: Record<string, string>;
  /** The paths of the files in `public` that the content links to. They have no twin under `/no`. */
  files: string[];
  /** Every date and number of the content, as the language writes it. Intl is slow to start, so no page calls it. */
  formats: Record<string, string>;
  media: Media;
}

/** What the build gives a feature that prepares data of its own. */
export interface BuiltSite {
  content: Record<Language, Entries>;
  /** The runs of words that a reader sees on a page. The schemas decide which fields count. */
  passagesAt: (path: string, language: Language) => string[];
  /** The checked fields of a file at the top of `src/content`, if it exists. */
  read: (name: string) => unknown;
  warn: (name: string, field: string, message: string) => void;
}
