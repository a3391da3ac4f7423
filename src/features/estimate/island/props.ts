import type { Page } from "../../../schema/resolved";
import type { ScopeReading, Size } from "../rules/scope";

export type EstimateLabel =
  | Size
  | "notTested"
  | "days"
  | "submit"
  | "answer"
  | "testerDays"
  | "weeks"
  | "price"
  | "empty"
  | "oneQuestion"
  | "whichSize"
  | "linkSays"
  | "atLeast"
  | "atMost"
  | "gridKey"
  | "enquire"
  | "print"
  | "target"
  | "total"
  | "timeRule"
  | "priceRule";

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
  labels: Record<EstimateLabel, string>;
}
