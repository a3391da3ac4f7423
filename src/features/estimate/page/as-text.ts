import type { PageTools } from "../../../pages/use-site";
import { absoluteUrl } from "../../../site/paths";
import { estimateOf, formatRange } from "../rules/estimate";
import { readScope, scopeQuery } from "../rules/scope";

/** The estimate that a URL describes, as text to attach to an enquiry. */
export function estimateAsText(query: URLSearchParams, { site, t, format }: PageTools): string | undefined {
  const page = site.page("estimate");
  const scope = readScope(query);
  const estimate = estimateOf(scope, page, site.company.dayRate?.kroner);
  if (!estimate) return undefined;
  const words = t.estimate;
  const lines = estimate.lines.map(({ target, size }) => {
    const { title, sizes } = page.targets[target];
    return `- ${title}. ${words.size()}: ${words[size]()}. ${sizes[size].text}`;
  });
  return [
    words.enquiryOpening(),
    ...lines,
    "",
    `${words.testerDays()}: ${formatRange(estimate.days)}`,
    ...(estimate.kroner ? [`${words.price()}: ${formatRange(estimate.kroner, format.number)}`] : []),
    absoluteUrl(site.company, `/estimate?${scopeQuery(scope)}`, site.language),
  ].join("\n");
}
