import { dictionaryIn } from "../../../i18n/dictionaries";
import { languageDetails } from "../../../i18n/languages";
import type { PageTools } from "../../../pages/use-site";
import type { ClockWords } from "../rules/clock-text";

/** The dictionary has the wording of the law. The page's content may reword any rule or deadline. */
export function clockWords({ site, language, t }: PageTools): ClockWords {
  const { incident, reporting } = dictionaryIn(language);
  const { clock, law } = site.page("incident");
  return {
    locale: languageDetails[language].locale,
    incident,
    reporting: {
      ...reporting,
      rules: { ...reporting.rules, ...clock.rules },
      deadlines: { ...reporting.deadlines, ...clock.deadlines },
    },
    lawNote: t.law.notAdvice({ date: site.formatted(law.asOf) }),
    firm: { name: site.company.name, hostname: new URL(site.company.origin).hostname },
  };
}
