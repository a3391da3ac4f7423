import type { ReactElement } from "react";
import { type Check, readCheck } from "../../compliance/nis2-check";
import type { Assessment } from "../../compliance/nis2-scope";
import { verdicts } from "../../compliance/nis2-terms";
import { contactPath } from "../../site/paths";
import { Band } from "../../ui/band";
import { PointGrid } from "../../ui/points";
import { Prose } from "../../ui/prose";
import { Subhead } from "../../ui/section-head";
import { LawNote } from "../parts/law-note";
import { PageHero } from "../parts/page-hero";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { CheckForm } from "./form";

function Answer({
  assessment: { verdict, reasons },
  query,
}: {
  assessment: Assessment;
  query: URLSearchParams;
}): ReactElement {
  const { site, t, to } = useSite();
  const page = site.pages["compliance-check"];
  return (
    <div data-nis2={verdict} className="grid gap-8">
      <div className="dark-band grid gap-3 rounded-[4px] border border-amber p-6 sm:p-8">
        <p className="eyebrow">{t.compliance.answer()}</p>
        <h2 className="text-heading">{page.verdicts[verdict].title}</h2>
        <p className="text-muted">{page.verdicts[verdict].text}</p>
      </div>
      <div className="rich-text">
        <h3>{t.compliance.reasoning()}</h3>
        <ol>
          {reasons.map((reason) => (
            <li key={reason}>{page.reasons[reason]}</li>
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
        <a href={to("/compliance/nis2")} className="button-secondary">
          {t.compliance.readGuide()}
        </a>
      </p>
    </div>
  );
}

function Problems({ problems }: Pick<Check, "problems">): ReactElement {
  const { t } = useSite();
  return (
    <div role="alert" className="rounded-[4px] border-2 border-alarm p-5">
      <h2 className="text-item">{t.refusals[422]()}</h2>
      <ul className="mt-2">
        {(Object.keys(problems) as (keyof Check["problems"])[]).map((name) => (
          <li key={name}>
            <a href={`#${name}`} className="inline-block py-2 font-bold text-alarm">
              {t.compliance[name]()}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CheckPage({ route, query }: PageProps<"compliance-check">): ReactElement {
  const { t } = useSite();
  const { hero, inNorway, law } = route.entry;
  const check = readCheck(query);
  const asked = query.size > 0;
  // On a phone an answer stands above the form.
  const form = <CheckForm check={check} query={query} />;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band>
        <div className="split">
          {!asked && form}
          <div id="answer" tabIndex={-1} className="outline-none lg:order-last">
            {check.assessment && <Answer assessment={check.assessment} query={query} />}
            {asked && !check.assessment && <Problems problems={check.problems} />}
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
