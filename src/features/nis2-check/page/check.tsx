import type { ReactElement } from "react";
import { LawNote } from "../../../pages/parts/law-note";
import { PageHero } from "../../../pages/parts/page-hero";
import { PrintButton } from "../../../pages/parts/print-button";
import { Topic } from "../../../pages/parts/topic";
import { useSite } from "../../../pages/use-site";
import type { PageProps } from "../../../pages/visit";
import { answerTo } from "../../../site/answers";
import { contactPath } from "../../../site/paths";
import { Band } from "../../../ui/band";
import { Facts } from "../../../ui/facts";
import { PointGrid } from "../../../ui/points";
import { Prose } from "../../../ui/prose";
import { Subhead } from "../../../ui/section-head";
import { readCheck, surprisingSums } from "../rules/nis2-check";
import type { Assessment, Entity } from "../rules/nis2-scope";
import { verdicts } from "../rules/nis2-terms";
import { enteredAnswers, reasonText, verdictWords } from "./check-words";
import { CheckForm } from "./form";
import { Questions } from "./questions";

interface AnswerProps {
  entity: Entity;
  assessment: Assessment;
  query: URLSearchParams;
}

function Answer({ entity, assessment, query }: AnswerProps): ReactElement {
  const tools = useSite();
  const { t, to } = tools;
  const { title, text } = verdictWords(assessment, tools);
  return (
    <div data-nis2={assessment.verdict} data-nis2-covered={assessment.covered} className="unless-stale grid gap-8">
      <div className="dark-band grid gap-3 rounded border border-highlight p-6 sm:p-8">
        <p className="eyebrow">{t.compliance.answer()}</p>
        <h2 className="text-heading">{title}</h2>
        <p className="text-muted">{text}</p>
      </div>
      {surprisingSums(entity, query).map((name) => (
        <p key={name} role="alert" className="rounded border-2 border-alarm p-4 text-note">
          <strong>{t.compliance[name]()}:</strong> {t.compliance.readAsMillions({ typed: answerTo(query, name) })}
        </p>
      ))}
      <div>
        <h3 className="mb-4 text-item">{t.compliance.entered()}</h3>
        <Facts items={enteredAnswers(entity, tools)} />
      </div>
      <div className="rich-text">
        <h3>{t.compliance.reasoning()}</h3>
        <ol>
          {assessment.reasons.map((reason) => (
            <li key={reason}>{reasonText(reason, tools)}</li>
          ))}
        </ol>
      </div>
      <p className="actions print:hidden">
        <a
          href={to(`${contactPath({ topic: "compliance-support", from: "/compliance/check" })}&${query}`)}
          className="button-primary"
        >
          {t.compliance.discuss()}
        </a>
        <PrintButton>{t.compliance.print()}</PrintButton>
        <a href={to("/compliance/nis2")} className="button-secondary">
          {t.compliance.readGuide()}
        </a>
      </p>
    </div>
  );
}

export function CheckPage({ route, query }: PageProps<"compliance-check">): ReactElement {
  const { t } = useSite();
  const { hero, inNorway, law } = route.entry;
  const check = readCheck(query);
  const { entity, assessment } = check;
  const asked = query.size > 0;
  // On a phone an answer stands above the form.
  const form = <CheckForm check={check} query={query} />;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band>
        <div className={asked ? "answered split print:block" : "split"}>
          {!asked && form}
          <div id="answer" tabIndex={-1} className="outline-none lg:order-last">
            {assessment && <Answer entity={entity} assessment={assessment} query={query} />}
            {assessment && <p className="if-stale panel font-bold lg:sticky lg:top-24">{t.compliance.stale()}</p>}
            {asked && !assessment && <Questions check={check} query={query} />}
            {!asked && (
              <>
                <Subhead>{t.compliance.possibleAnswers()}</Subhead>
                <PointGrid columns={2} items={verdicts.map((verdict) => route.entry.verdicts[verdict])} />
              </>
            )}
          </div>
          {asked && form}
        </div>
      </Band>
      <Topic beside tone="tint" head={inNorway}>
        <div>
          <Prose body={inNorway.body} />
          <LawNote law={law} />
        </div>
      </Topic>
    </>
  );
}
