import { scripts } from "virtual:client-assets";
import type { ReactElement } from "react";
import { dictionaryIn } from "../../../i18n/dictionaries";
import { languageDetails } from "../../../i18n/languages";
import type { PageProps } from "../../../pages/page-context";
import { Island } from "../../../pages/parts/island";
import { LawNote } from "../../../pages/parts/law-note";
import { TitledBand } from "../../../pages/parts/titled-band";
import { TitledList } from "../../../pages/parts/titled-list";
import { type PageTools, useSite } from "../../../pages/use-site";
import { Band } from "../../../ui/band";
import { ItemTitle, SectionHead } from "../../../ui/section-head";
import { IncidentClock } from "../island/incident-clock";
import type { ClockWords } from "../rules/clock-text";
import { zoneIds } from "../rules/read-zone";
import { FirstScreen, NumbersStrip, StepsBand } from "./first-screen";
import { withPhoneLinks } from "./phone-links";
import { SheetHead, SheetLog } from "./print-sheet";

function Scenarios(): ReactElement {
  const { scenarios } = useSite().site.page("incident");
  return (
    <TitledBand head={scenarios}>
      <div className="grid gap-10 lg:grid-cols-3">
        {scenarios.items.map(({ id, title, signs, items }) => (
          <section key={id} id={id} className="border-t-2 border-ink pt-5">
            <ItemTitle>{title}</ItemTitle>
            <p className="mb-5 mt-2 text-note text-muted">{signs}</p>
            <div className="rich-text text-note">
              <ol>
                {items.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
            </div>
          </section>
        ))}
      </div>
    </TitledBand>
  );
}

function OthersToCall(): ReactElement {
  const { others, haveReady } = useSite().site.page("incident");
  return (
    <Band>
      <div className="with-aside">
        <div className="grid content-start gap-10">
          <SectionHead {...others} />
          <ul className="grid gap-x-10 gap-y-9 sm:grid-cols-2">
            {others.items.map(({ title, text }) => (
              <li key={title} className="border-t pt-5">
                <h3 className="text-item">{withPhoneLinks(title)}</h3>
                <p className="mt-2 text-note text-muted">{withPhoneLinks(text)}</p>
              </li>
            ))}
          </ul>
        </div>
        <TitledList {...haveReady} />
      </div>
    </Band>
  );
}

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

/** It also holds the whole printed sheet, as the deadlines on that must follow the form. */
function ClockSection({ query, isRunning }: { query: URLSearchParams; isRunning: boolean }): ReactElement {
  const tools = useSite();
  const { clock, offline, law } = tools.site.page("incident");
  const props = {
    words: clockWords(tools),
    language: tools.language,
    path: tools.to("/incident"),
    zones: zoneIds(),
    query: query.toString(),
    renderedAt: isRunning ? Date.now() : 0,
    offline: { title: offline.title, lead: offline.text, scripts },
  };
  return (
    <section
      id="clock"
      className={`print-sheet flex-col gap-2.5 bg-tint pb-16 print:flex print:min-h-[245mm] print:py-0! print:text-[0.875rem] print:leading-[1.2] ${isRunning ? "pt-6 lg:pt-10" : "pt-16 lg:pt-26"}`}
    >
      <SheetHead />
      <div className="column">
        <div className={`print:hidden ${isRunning ? "mb-5 lg:mb-8" : "mb-10 lg:mb-14"}`}>
          <SectionHead title={clock.title} lead={isRunning ? undefined : clock.lead} />
        </div>
        <Island name="incident-clock" component={IncidentClock} props={props} eager />
        <div className="print:hidden">
          <LawNote law={law} />
        </div>
      </div>
      <SheetLog />
    </section>
  );
}

export function IncidentPage({ query }: PageProps<"incident">): ReactElement {
  const isRunning = query.has("aware");
  const clock = <ClockSection query={query} isRunning={isRunning} />;
  return (
    <>
      {isRunning ? <NumbersStrip /> : <FirstScreen />}
      {isRunning && clock}
      {isRunning && <StepsBand />}
      <Scenarios />
      <OthersToCall />
      {!isRunning && clock}
    </>
  );
}
