import type { PageTools } from "../../../pages/use-site";
import type { Assessment, Entity } from "../rules/nis2-scope";
import { type FigureName, figureNames, type Reason, type Sector } from "../rules/nis2-terms";

// The dictionary has the wording of the law. The page's content may reword any sector or reason.

export const sectorName = (sector: Sector, { site, t }: PageTools): string =>
  site.page("compliance-check").sectors?.[sector] ?? t.nis2.sectors[sector]();

export const reasonText = (reason: Reason, { site, t }: PageTools): string =>
  site.page("compliance-check").reasons?.[reason] ?? t.nis2.reasons[reason]();

export function verdictWords(
  { verdict, covered }: Pick<Assessment, "verdict" | "covered">,
  { site, t }: PageTools,
): { title: string; text: string } {
  const { title, text } = t.nis2.atLeastImportant;
  if (verdict === "unclear" && covered === "yes") return { title: title(), text: text() };
  return site.page("compliance-check").verdicts[verdict];
}

/** Money has its unit spelt out, so that a sum that was misread is seen at once. */
export function figureText(name: FigureName, value: number, { t, format }: PageTools): string {
  if (name === "staff") return format.number(value);
  return value < 1
    ? t.compliance.inEuros({ sum: format.number(Math.round(value * 1_000_000)) })
    : t.compliance.inMillions({ sum: format.number(value) });
}

/** The answers as the check understood them. */
export function enteredAnswers(entity: Entity, tools: PageTools): { label: string; value: string }[] {
  const { compliance } = tools.t;
  const answers = [
    { label: compliance.sector(), value: entity.sector && sectorName(entity.sector, tools) },
    { label: compliance.established(), value: entity.eu && compliance[entity.eu]() },
    ...figureNames.map((name) => ({
      label: compliance[name](),
      value: entity[name] === undefined ? undefined : figureText(name, entity[name], tools),
    })),
    { label: compliance.designation(), value: entity.designated ? compliance.yes() : compliance.notDesignated() },
  ];
  return answers.map(({ label, value }) => ({ label, value: value ?? compliance.notGiven() }));
}
