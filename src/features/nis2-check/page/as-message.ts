import type { PageTools } from "../../../pages/use-site";
import { checkOf, enteredAnswers, verdictWords } from "./check-words";

/** The check that a query describes, as text for an enquiry. */
export function checkAsMessage(query: URLSearchParams, tools: PageTools): string | undefined {
  const check = checkOf(query, tools);
  const { assessment } = check;
  if (!assessment) return undefined;
  return [
    tools.t.compliance.enquiryOpening({ verdict: verdictWords(assessment, tools).title }),
    "",
    ...enteredAnswers(check, tools).map(({ label, value }) => `${label}: ${value}`),
  ].join("\n");
}
