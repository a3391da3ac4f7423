import type { Words } from "../../../i18n/dictionaries";
import type { Page } from "../../../schema/resolved";
import type { Scope } from "../rules/scope";

export interface EstimatorProps {
  scope: Scope;
  page: Omit<Page<"estimate">, "hero" | "next">;
  dayRate: number | undefined;
  /** Given while the figures lack evidence. */
  sample: { label: string; meaning: string } | undefined;
  locale: string;
  /** This page, and the contact page with its topic: each is followed by the scope's query. */
  links: { origin: string; estimate: string; enquiry: string };
  labels: Words["estimate"];
}
