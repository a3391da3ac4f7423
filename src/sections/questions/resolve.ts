import { pathOnly } from "../../site/paths";
import type { Extras, SectionContext, Written } from "../context";

interface Questions extends Written<"questions">, Extras {
  items: NonNullable<Written<"questions">["items"]>;
  itemId: string;
}

export function resolveQuestions(section: Written<"questions">, context: SectionContext): Questions | undefined {
  const lent = context.sectionsAt(pathOnly(section.from ?? ""));
  const items = section.items ?? lent.flatMap((other) => (other.type === "questions" && other.items) || []);
  if (items.length === 0) return undefined;
  // An answer may rest on a figure, but is no sample for that.
  const shown = { ...section, items, itemId: section.itemId ?? `questions-${context.number}`, evidence: undefined };
  if (section.style === "open") return shown;
  const answers = items.map((item, index) => ({ ...item, id: `${shown.itemId}-${index + 1}-answer` }));
  return { ...shown, answers, anchors: answers.flatMap(({ id }) => [id.replace(/-answer$/, ""), id]) };
}
