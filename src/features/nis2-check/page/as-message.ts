import type { PageTools } from "../../../pages/use-site";
import { readCheck } from "../rules/nis2-check";
import { enteredAnswers, verdictWords } from "./check-words";

/** The check that a query describes, as the start of an enquiry. */
export function checkAsMessage(query: URLSearchParams, tools: PageTools): string | undefined {
  const { entity, assessment } = readCheck(query);
  if (!assessment) return undefined;
  return [
    tools.t.compliance.enquiryOpening({ verdict: verdictWords(assessment, tools).title }),
    "",
    ...enteredAnswers(entity, tools).map(({ label, value }) => `${label}: ${value}`),
  ].join("\n");
}
