import type { ReactElement } from "react";
import { osloTime } from "../../../i18n/oslo-time";
import type { Feature } from "../../../pages/feature";
import type { PageProps } from "../../../pages/page-context";
import { LawNote } from "../../../pages/parts/law-note";
import { PageHero } from "../../../pages/parts/page-hero";
import { PrintButton } from "../../../pages/parts/print-button";
import { TitledBand } from "../../../pages/parts/titled-band";
import { useSite } from "../../../pages/use-site";
import { absoluteUrl, contactPath } from "../../../site/paths";
import { Band } from "../../../ui/band";
import { Facts } from "../../../ui/facts";
import { hyphenated } from "../../../ui/hyphenated";
import { PointGrid } from "../../../ui/points";
import { Prose } from "../../../ui/prose";
import { Subhead } from "../../../ui/section-head";
import { checkQuery } from "../rules/nis2-check";
import type { Assessment } from "../rules/nis2-scope";
import { verdicts } from "../rules/nis2-terms";
import { checkAsText, checkOf, enteredAnswers, rateNote, reasonText, verdictWords } from "./check-words";
import { CheckForm } from "./form";
import { type CheckProps, Questions } from "./questions";

function Answer({ check, query, assessment }: CheckProps & { assessment: Assessment }): ReactElement {
  const tools = useSite();
  const { t, to, site, format, language } = tools;
  const { topic, guide } = site.page("compliance-check");
  const { title, text } = verdictWords(assessment, tools);
  const today = osloTime(new Date().toISOString()).slice(0, 10);
  const understood = checkQuery(check);
  return (
    <div data-nis2={assessment.verdict} data-nis2-covered={assessment.covered} className="split">
      <div className="dark-band grid gap-3 rounded border border-highlight p-6 sm:p-8 lg:col-span-2">
        <p className="eyebrow">{t.compliance.answer()}</p>
        <h2 className="text-subheading sm:text-heading">{hyphenated(title)}</h2>
        <p className="max-w-[46em] text-muted">{text}</p>
      </div>
      <div className="grid content-start gap-4">
        <h3 className="text-item">{t.compliance.entered()}</h3>
        <Facts items={enteredAnswers(check, tools)} />
        <p className="caption empty:hidden">{rateNote(check, tools)}</p>
        <a
          href={to(`/compliance/check?${query}&edit=yes#answer`)}
          className="button-secondary justify-self-start print:hidden"
        >
          {t.compliance.change()}
        </a>
      </div>
      <div className="grid content-start gap-8">
        <div className="rich-text">
          <h3>{t.compliance.reasoning()}</h3>
          <ol>
            {assessment.reasons.map((reason) => (
              <li key={reason}>{reasonText(reason, tools)}</li>
            ))}
          </ol>
        </div>
        <p className="caption hidden [overflow-wrap:anywhere] print:block">
          {`${format.date(today)} · ${absoluteUrl(site.company, `/compliance/check?${understood}`, language)}`}
        </p>
        <p className="actions print:hidden">
          <a href={to(`${contactPath({ topic, from: "/compliance/check" })}&${query}`)} className="button-primary">
            {t.compliance.discuss()}
          </a>
          <PrintButton>{t.compliance.print()}</PrintButton>
          {guide && (
            <a href={to(guide.href)} className="button-secondary">
              {t.compliance.readGuide()}
            </a>
          )}
        </p>
      </div>
    </div>
  );
}

/** The page shows the form or the answer, never both, so an answer cannot stand beside a form that says otherwise. */
function CheckPage({ route, query }: PageProps<"compliance-check">): ReactElement {
  const tools = useSite();
  const { hero, inNorway, law } = route.entry;
  const check = checkOf(query, tools);
  const assessment = query.has("edit") ? undefined : check.assessment;
  const hasQuestions = Object.keys(check.problems).length > 0;
  return (
    <>
      {query.size > 0 && <div className="double-tap-shield" />}
      <PageHero route={route} {...hero} />
      <Band>
        <div id="answer" tabIndex={-1} className="outline-none">
          {assessment ? (
            <Answer check={check} query={query} assessment={assessment} />
          ) : (
            <div className="split">
              {hasQuestions && <Questions check={check} />}
              <CheckForm check={check} query={query} />
              {!hasQuestions && (
                <div>
                  <Subhead>{tools.t.compliance.possibleAnswers()}</Subhead>
                  <PointGrid items={verdicts.map((verdict) => route.entry.verdicts[verdict])} />
                </div>
              )}
            </div>
          )}
        </div>
      </Band>
      <TitledBand beside tone="tint" head={inNorway}>
        <div>
          <Prose body={inNorway.body} />
          <LawNote law={law} />
        </div>
      </TitledBand>
    </>
  );
}

export const feature: Feature = { Page: CheckPage, attachment: checkAsText };
