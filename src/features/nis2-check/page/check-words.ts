import { languageDetails } from "../../../i18n/languages";
import type { PageTools } from "../../../pages/use-site";
import { type Check, readCheck } from "../rules/nis2-check";
import type { Assessment } from "../rules/nis2-scope";
import { type Currency, type FigureName, figureNames, type Reason, type Sector } from "../rules/nis2-terms";

export const checkOf = (query: URLSearchParams, { site }: PageTools): Check =>
  readCheck(query, site.page("compliance-check").exchangeRate?.kronerPerEuro);

// The dictionary has the wording of the law. The page's content may reword any sector or reason.

export const sectorName = (sector: Sector, { site, t }: PageTools): string =>
  site.page("compliance-check").sectors?.[sector] ?? t.nis2.sectors[sector]();

export const reasonText = (reason: Reason, { site, t }: PageTools): string =>
  site.page("compliance-check").reasons?.[reason] ?? t.nis2.reasons[reason]();

/** The content words the four verdicts. Two cases of them say more, in the dictionary's words. */
export function verdictWords(
  { verdict, covered, reasons }: Assessment,
  { site, t }: PageTools,
): { title: string; text: string } {
  const special =
    (verdict === "unclear" && covered === "yes" && t.nis2.atLeastImportant) ||
    (verdict === "out" && reasons.includes("norwegian-act") && t.nis2.onlyNorwegianAct);
  return special ? { title: special.title(), text: special.text() } : site.page("compliance-check").verdicts[verdict];
}

/** A sum has all its digits, so that a wrong unit is seen at once. */
export function figureText(name: FigureName, { entity, sums }: Check, tools: PageTools): string | undefined {
  const { t, format, language } = tools;
  const [figure, sum] = [entity[name], sums[name]];
  if (figure === undefined) return undefined;
  if (!sum) return format.number(figure);
  const money = (value: number, currency: Currency): string =>
    value.toLocaleString(languageDetails[language].locale, {
      style: "currency",
      currency,
      currencyDisplay: "code",
      maximumFractionDigits: 0,
    });
  const euros = money(figure * 1_000_000, "eur");
  return sum.currency === "eur" ? euros : t.compliance.converted({ kroner: money(sum.value, "nok"), euros });
}

/** The rate and its date, if the answer rests on them. */
export function rateNote({ sums }: Check, { site, t, format }: PageTools): string | undefined {
  const rate = site.page("compliance-check").exchangeRate;
  if (!rate || !Object.values(sums).some(({ currency }) => currency === "nok")) return undefined;
  const { kronerPerEuro, date, source } = rate;
  return t.compliance.rate({ rate: format.number(kronerPerEuro), date: format.date(date), source });
}

/** The answers as the check understood them. */
export function enteredAnswers(check: Check, tools: PageTools): { label: string; value: string }[] {
  const { compliance } = tools.t;
  const { sector, eu, designated } = check.entity;
  const answers = [
    { label: compliance.sector(), value: sector && sectorName(sector, tools) },
    { label: compliance.established(), value: eu && compliance[eu]() },
    ...figureNames.map((name) => ({ label: compliance[name](), value: figureText(name, check, tools) })),
    { label: compliance.designation(), value: designated ? compliance.yes() : compliance.notDesignated() },
  ];
  return answers.map(({ label, value }) => ({ label, value: value ?? compliance.notGiven() }));
}

/** The check that a query describes, as text to attach to an enquiry. */
export function checkAsText(query: URLSearchParams, tools: PageTools): string | undefined {
  const check = checkOf(query, tools);
  if (!check.assessment) return undefined;
  const opening = tools.t.compliance.enquiryOpening({ verdict: verdictWords(check.assessment, tools).title });
  return [opening, "", ...enteredAnswers(check, tools).map(({ label, value }) => `${label}: ${value}`)].join("\n");
}
