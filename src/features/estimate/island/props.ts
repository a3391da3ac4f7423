import type { Page } from "../../../schema/resolved";
import { type ScopeReading, sizes } from "../rules/scope";

/** The labels that take no argument, by their keys under `estimate` in the dictionary. */
export const plainLabels = [
  ...sizes,
  "size",
  "notTested",
  "days",
  "submit",
  "answer",
  "testerDays",
  "weeks",
  "price",
  "empty",
  "oneQuestion",
  "whichSize",
  "linkSays",
  "atLeast",
  "atMost",
  "gridKey",
  "enquire",
  "print",
  "target",
  "total",
] as const;

/** An island's props travel as JSON, so every string arrives resolved. */
export interface EstimatorProps {
  /** What the URL asked for. */
  reading: ScopeReading;
  page: Pick<
    Page<"estimate">,
    "form" | "targets" | "daysPerWeek" | "reportWeeks" | "sum" | "included" | "ready" | "caveat"
  >;
  dayRate: number | undefined;
  /** Given while the figures lack evidence. */
  sample: { label: string; meaning: string } | undefined;
  locale: string;
  /** This page, and the contact page with its topic: each is followed by the scope's query. */
  links: { origin: string; estimate: string; enquiry: string };
  labels: Record<(typeof plainLabels)[number] | "timeRule" | "priceRule", string>;
}
