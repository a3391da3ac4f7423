import type { LanguageTools } from "../../../i18n/language-provider";
import type { Page, Table } from "../../../schema/resolved";
import { daysAtAnySize, formatRange } from "./estimate";
import { targets } from "./scope";

/** For a `table` section with `from: /estimate`, so that the two pages cannot disagree. */
export const testDays = (page: Page<"estimate">, { t: { estimate: words } }: LanguageTools): Table => ({
  columns: [words.target(), words.testerDays(), words.addsDays(), words.needs()],
  rows: targets
    .map((id) => page.targets[id])
    .map((target) => [target.title, formatRange(daysAtAnySize(target)), target.addsDays, target.needs]),
});
