import type { ReactElement, ReactNode } from "react";
import type { Page } from "../schema/resolved";
import { contactPath } from "../site/paths";
import { Band } from "../ui/band";
import { CheckedPoints } from "../ui/checklist";
import { DataTable } from "../ui/data-table";
import { hyphenated } from "../ui/hyphenated";
import { Logo } from "../ui/logo";
import { Prose } from "../ui/prose";
import { PageHero } from "./parts/page-hero";
import { PrintButton } from "./parts/print-button";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

type Report = Page<"sample-report">;
type Finding = Report["findings"]["items"][number];

const severityColours = { critical: "text-alarm", high: "text-alarm", medium: "text-accent", low: "text-link" };

function Severity({ level }: { level: Finding["severity"] }): ReactElement {
  return (
    <span className={`tag border-current font-bold ${severityColours[level]}`}>
      {useSite().t.report.severities[level]()}
    </span>
  );
}

/** A part of the report, with a note to the reader in the margin. */
function Annotated({ id, margin, children }: { id?: string; margin?: string; children: ReactNode }): ReactElement {
  const { t } = useSite();
  return (
    <section
      id={id}
      className="grid gap-x-14 gap-y-6 border-t py-10 lg:grid-cols-[minmax(0,1fr)_17rem] lg:py-14 print:grid-cols-[1fr_13rem] print:break-inside-avoid print:gap-x-8 print:py-6"
    >
      <div className="grid content-start gap-5 print:block print:space-y-4">{children}</div>
      {margin && (
        <p className="caption self-start border-l-3 border-highlight pl-4">
          <strong className="eyebrow mb-1.5 block">{t.report.margin()}</strong>
          {margin}
        </p>
      )}
    </section>
  );
}

function Cover({ cover, fiction }: Pick<Report, "cover" | "fiction">): ReactElement {
  const { company, media } = useSite().site;
  return (
    <div className="grid gap-8 pb-10 lg:pb-14 print:break-after-page print:gap-24 print:pt-16">
      <p className="flex items-center gap-2 text-item font-bold">
        <Logo logo={media.logo} name={company.name} className="-mt-1 h-7 min-w-7" />
      </p>
      <h2 className="max-w-[16em] text-heading print:text-title">{hyphenated(cover.title)}</h2>
      <dl className="grid gap-x-8 gap-y-4 text-note sm:grid-cols-2 lg:grid-cols-3">
        {cover.facts.map(({ label, value }) => (
          <div key={label}>
            <dt className="caption">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p className="rounded border border-dashed border-edge p-4 text-note">{fiction}</p>
    </div>
  );
}

function FindingPart({ finding, number }: { finding: Finding; number: number }): ReactElement {
  const { report } = useSite().t;
  const parts: [string, ReactNode][] = [
    [report.where(), finding.where],
    [report.observed(), <Prose key="observed" body={finding.observed} />],
    [report.impact(), finding.impact],
    [report.fix(), <Prose key="fix" body={finding.fix} />],
    [report.retest(), finding.retest],
  ];
  return (
    <Annotated id={`finding-${number}`} margin={finding.margin}>
      <h3 className="text-subheading">{hyphenated(`${number}. ${finding.title}`)}</h3>
      <p className="break-after-avoid">
        <Severity level={finding.severity} />
      </p>
      <dl className="grid gap-x-6 text-note sm:grid-cols-[7.5rem_minmax(0,1fr)] sm:gap-y-4">
        {parts.flatMap(([label, content]) => [
          <dt key={label} className="font-bold">
            {label}
          </dt>,
          <dd key={`${label} text`} className="max-w-[36em] max-sm:mb-4">
            {content}
          </dd>,
        ])}
      </dl>
    </Annotated>
  );
}

export function SampleReportPage({ route }: PageProps<"sample-report">): ReactElement {
  const { t, to } = useSite();
  const { hero, boardSummary, scope, findings, checklist, topic, link } = route.entry;
  const overview = findings.items.map(({ title, severity }, index) => [
    <a key={title} href={`#finding-${index + 1}`}>{`${index + 1}. ${title}`}</a>,
    <Severity key="severity" level={severity} />,
  ]);
  const order = (
    <a href={to(contactPath({ topic, from: route.path }))} className="button-primary mt-2 print:hidden">
      {t.services.discuss()}
    </a>
  );
  return (
    <>
      <div className="print:hidden">
        <PageHero route={route} {...hero}>
          <p className="actions">
            <a href="#checklist" className="button-primary">
              {t.report.checklist()}
            </a>
            {link && (
              <a href={to(link.href)} className="button-secondary">
                {link.label}
              </a>
            )}
            <PrintButton>{t.report.print()}</PrintButton>
          </p>
        </PageHero>
      </div>
      <Band tone="tint">
        <article className="panel pb-0 lg:px-16 lg:pt-16 print:border-0 print:p-0">
          <Cover {...route.entry} />
          {[boardSummary, scope].map(({ title, body, margin }) => (
            <Annotated key={title} margin={margin}>
              <h2 className="text-heading">{hyphenated(title)}</h2>
              <Prose body={body} />
            </Annotated>
          ))}
          <Annotated>
            <h2 className="text-heading">{findings.title}</h2>
            {findings.lead && <p className="max-w-[36em]">{findings.lead}</p>}
            <DataTable caption={findings.title} columns={[t.report.finding(), t.report.severity()]} rows={overview} />
          </Annotated>
          {findings.items.map((finding, index) => (
            <FindingPart key={finding.title} finding={finding} number={index + 1} />
          ))}
        </article>
      </Band>
      <div className="break-before-page">
        <Topic id="checklist" beside head={checklist} action={order}>
          <CheckedPoints items={checklist.items} />
        </Topic>
      </div>
    </>
  );
}
