import type { ReactElement, ReactNode } from "react";
import type { Page } from "../schema/resolved";
import { Band } from "../ui/band";
import { DataTable } from "../ui/data-table";
import { DescriptionList } from "../ui/facts";
import { hyphenated } from "../ui/hyphenated";
import { CheckedPoints } from "../ui/points";
import { Prose } from "../ui/prose";
import type { PageProps } from "./page-context";
import { ButtonLink } from "./parts/links";
import { Logo } from "./parts/logo";
import { PageHero } from "./parts/page-hero";
import { PrintButton } from "./parts/print-button";
import { TitledBand } from "./parts/titled-band";
import { useSite } from "./use-site";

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
        <p className="caption self-start callout pl-4">
          <strong className="eyebrow mb-1.5 block">{t.report.margin()}</strong>
          {margin}
        </p>
      )}
    </section>
  );
}

function Cover({ cover, fiction }: Pick<Report, "cover" | "fiction">): ReactElement {
  const list = "grid gap-x-8 gap-y-4 text-note sm:grid-cols-2 lg:grid-cols-3";
  return (
    <div className="grid gap-8 pb-10 lg:pb-14 print:break-after-page print:gap-24 print:pt-16">
      <p className="flex items-center gap-2 text-item font-bold">
        <Logo className="-mt-1 h-7 min-w-7" />
      </p>
      <h2 className="max-w-[16em] text-heading print:text-title">{hyphenated(cover.title)}</h2>
      <DescriptionList items={cover.facts} classes={{ list, label: "caption" }} />
      <p className="rounded border border-dashed border-edge p-4 text-note">{fiction}</p>
    </div>
  );
}

function FindingPart({ finding, number }: { finding: Finding; number: number }): ReactElement {
  const { report } = useSite().t;
  const parts = [
    { label: report.where(), value: finding.where },
    { label: report.observed(), value: <Prose body={finding.observed} /> },
    { label: report.impact(), value: finding.impact },
    { label: report.fix(), value: <Prose body={finding.fix} /> },
    { label: report.retest(), value: finding.retest },
  ];
  const list = "grid gap-x-6 text-note sm:grid-cols-[7.5rem_minmax(0,1fr)] sm:gap-y-4";
  const classes = { list, row: "contents", label: "font-bold", value: "min-w-0 max-w-text max-sm:mb-4" };
  return (
    <Annotated id={`finding-${number}`} margin={finding.margin}>
      <h3 className="text-subheading">{hyphenated(`${number}. ${finding.title}`)}</h3>
      <p className="break-after-avoid">
        <Severity level={finding.severity} />
      </p>
      <DescriptionList items={parts} classes={classes} />
    </Annotated>
  );
}

export function SampleReportPage({ route }: PageProps<"sample-report">): ReactElement {
  const { t } = useSite();
  const { hero, boardSummary, scope, findings, checklist, link } = route.entry;
  const overview = findings.items.map(({ title, severity }, index) => [
    <a key={title} href={`#finding-${index + 1}`}>{`${index + 1}. ${title}`}</a>,
    <Severity key="severity" level={severity} />,
  ]);
  const discuss = <ButtonLink href={route.contactHref} label={t.services.discuss()} className="mt-2 print:hidden" />;
  return (
    <>
      <div className="print:hidden">
        <PageHero route={route} {...hero}>
          <p className="actions">
            <ButtonLink href="#checklist" label={t.report.checklist()} />
            {link && <ButtonLink {...link} secondary />}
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
            {findings.lead && <p className="max-w-text">{findings.lead}</p>}
            <DataTable caption={findings.title} columns={[t.report.finding(), t.report.severity()]} rows={overview} />
          </Annotated>
          {findings.items.map((finding, index) => (
            <FindingPart key={finding.title} finding={finding} number={index + 1} />
          ))}
        </article>
      </Band>
      <div className="break-before-page">
        <TitledBand id="checklist" head={checklist} beside action={discuss}>
          <CheckedPoints items={checklist.items} />
        </TitledBand>
      </div>
    </>
  );
}
