import type { Extras, SectionContext, Written } from "../context";

interface Action extends Written<"action">, Extras {}

export function resolveAction(action: Written<"action">, { content }: SectionContext): Action | undefined {
  // Its buttons go with the pages that they lead to.
  if (action.buttons.length === 0) return undefined;
  if (!action.whileHiring) return action;
  if (content.jobs.length === 0) return undefined;
  const closings = content.jobs.flatMap(({ closesAt }) => closesAt ?? []);
  return closings.length < content.jobs.length ? action : { ...action, endsAt: Math.max(...closings) };
}
