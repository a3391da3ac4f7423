import type { LanguageTools } from "../i18n/language-provider";
import type { Entries, Html, Table, WrittenSection } from "../schema/resolved";
import type { Route } from "../site/routes";

export type Written<Type extends WrittenSection["type"]> = Extract<WrittenSection, { type: Type }>;

/** What the build tells a section of the site around it. */
export interface SectionContext extends LanguageTools {
  content: Entries;
  routes: ReadonlyMap<string, Route>;
  /** The section's own page. */
  route: Route;
  /** Its place on the page, from 1. */
  number: number;
  sectionsAt: (path: string) => WrittenSection[];
  /** The table that the page at a path makes from its own figures. */
  tableAt: (path: string) => Table | undefined;
}

/** What any section may tell the rest of the site. */
export interface Extras {
  /** While this is false, its title carries the Sample mark. */
  evidence?: boolean | undefined;
  /** The ids in it that a link may lead to, besides its own. */
  anchors?: string[];
  /** What it shows from other files, for the search. */
  words?: (string | undefined)[];
  /** The search finds each of these by itself, and search engines are given them. */
  answers?: { id: string; question: string; answer: Html }[];
  /** The instant from which it is no longer shown, in milliseconds. That needs no build. */
  endsAt?: number;
}

export const allProven = (claims: { evidence?: boolean }[]): boolean => claims.every(({ evidence = true }) => evidence);
