import checkIcon from "virtual:icon/lucide/check";
import chevronDownIcon from "virtual:icon/lucide/chevron-down";
import type { ReactElement } from "react";
import { type Language, languageDetails, languages, onlyLanguage } from "../../i18n/languages";
import { localPath } from "../../site/paths";
import { Icon } from "../../ui/icon";
import type { PageContext } from "../page-context";
import { useSite } from "../use-site";

function Flag({ language }: { language: Language }): ReactElement {
  const { flags } = useSite().site.media;
  return <img src={flags[language]} alt="" width={20} height={20} loading="lazy" className="flex-none" />;
}

export function LanguageMenu({ route, query, inDrawer }: PageContext & { inDrawer?: boolean }): ReactElement | null {
  const { language: current, t } = useSite();
  if (onlyLanguage) return null;
  const parameters = query.size > 0 ? `${query}&` : "";
  return (
    <details data-language-menu="" className="group relative">
      <summary className={`flex min-h-11 items-center ${inDrawer ? "gap-3" : "gap-1 px-2"}`}>
        <Flag language={current} />
        <span className="sr-only">{`${t.nav.language()}: `}</span>
        <span className={inDrawer ? undefined : "sr-only"}>{languageDetails[current].name}</span>
        {!inDrawer && (
          <span aria-hidden="true" className="ml-1 hidden uppercase @widest:inline">
            {current}
          </span>
        )}
        <Icon svg={chevronDownIcon} className="group-open:rotate-180" />
      </summary>
      <ul className={`rounded border bg-card p-1 text-note ${inDrawer ? "" : "absolute right-0 top-full mt-2 w-44"}`}>
        {languages.map((language) => (
          <li key={language}>
            <a
              href={`${localPath(route?.path ?? "/", language)}?${parameters}lang=${language}`}
              lang={languageDetails[language].tag}
              hrefLang={languageDetails[language].tag}
              aria-current={language === current ? "true" : undefined}
              className="flex min-h-11 items-center gap-3 px-3 text-ink no-underline hover:bg-tint"
            >
              <Flag language={language} />
              {languageDetails[language].name}
              {language === current && <Icon svg={checkIcon} className="ml-auto text-accent" />}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
