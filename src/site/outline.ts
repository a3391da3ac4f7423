import type { Article, Content, Page, PageName } from "../schema/resolved";
import type { Route, RouteBrief } from "./routes";
import type { Teaser } from "./teasers";

// How the build divides the content between the Worker's script and the private files.

export interface Topic {
  id: string;
  title: string;
  /** The form's list offers `service` only. `page` is a landing page or an unlisted service. */
  kind: "service" | "job" | "page";
  urgent?: boolean | undefined;
  needsMessage?: boolean | undefined;
  closesAt?: number | undefined;
}

/** What the script holds: all that the header, the footer and the API need. */
export interface Outline
  extends Pick<Content, "company" | "navigation" | "categories" | "year" | "files" | "formats" | "media"> {
  /** Of the articles, which may be many, only those that a menu or a typed page links to. */
  routes: RouteBrief[];
  /** What an enquiry can be about, besides `general`. */
  topics: Topic[];
  /** A renamed entry's id, by each id that it had before. A form that was open during the deploy still sends the old one. */
  formerIds: Record<string, string>;
  /** The page that has a section with the id `disclosure`, for security.txt. */
  disclosurePolicy?: string | undefined;
  /** What a subscriber agrees to, and is then told. */
  newsletter?: { consent: string; thanks: string } | undefined;
  /** What an applicant is told, above the form and after it. */
  hiring: {
    apply?: { title: string; text: string } | undefined;
    steps: { title: string; text?: string | undefined; label?: string | undefined }[];
  };
}

/** One page's private file: all that it shows besides the outline. */
export interface PageFile extends Pick<Content, "formats"> {
  route: Route;
  /** The other pages whose answer can go with an enquiry from this one. */
  pages: { [Name in PageName]?: Page<Name> };
  /** Every article, for a page that must know them all. */
  articles?: RouteBrief[] | undefined;
  /** For an article. */
  readNext?: Teaser[] | undefined;
  sharingImage: string;
}

/** The private file of the feed, which has each article in full. */
export interface FeedFile extends Pick<Content, "redirects"> {
  articles: Article[];
}
