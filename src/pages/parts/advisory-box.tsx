import type { ReactElement } from "react";
import type { Article } from "../../schema/resolved";
import { langOf } from "../../site/publication";
import { DescriptionList } from "../../ui/facts";
import { useSite } from "../use-site";

/** FIRST's ratings for CVSS 3 and 4. */
function severityOf(score: number): "none" | "low" | "medium" | "high" | "critical" {
  if (score >= 9) return "critical";
  if (score >= 7) return "high";
  if (score >= 4) return "medium";
  return score > 0 ? "low" : "none";
}

export function AdvisoryBox({ article }: { article: Article }): ReactElement | undefined {
  const { site, t } = useSite();
  if (!article.advisory) return undefined;
  const { cve, cvssScore, cvssVector, affected, fixed, credit, timeline } = article.advisory;
  const lang = langOf(article);

  const ids = cve?.map((id) => (
    <a key={id} href={`https://www.cve.org/CVERecord?id=${id}`} className="mr-4 inline-block py-0.5">
      {id}
    </a>
  ));
  const score = cvssScore !== undefined && (
    <strong className={cvssScore >= 7 ? "text-alarm" : undefined}>
      {t.advisory.score({ score: site.formatted(cvssScore), severity: t.advisory.severities[severityOf(cvssScore)]() })}
    </strong>
  );
  const events = timeline && (
    <ol className="grid gap-2">
      {timeline.map(({ date, event }) => (
        <li key={date + event} className="grid gap-x-4 sm:grid-cols-[9.5rem_1fr]">
          <time dateTime={date} className="text-muted">
            {site.formatted(date)}
          </time>
          <span lang={lang}>{event}</span>
        </li>
      ))}
    </ol>
  );
  const facts = [
    { label: t.advisory.cve(), value: ids },
    { label: t.advisory.severity(), value: score },
    { label: t.advisory.vector(), value: cvssVector && <code>{cvssVector}</code> },
    { label: t.advisory.affected(), value: affected, lang },
    { label: t.advisory.fixed(), value: fixed, lang },
    { label: t.advisory.credit(), value: credit, lang },
    { label: t.advisory.timeline(), value: events },
  ];
  const row = "grid items-baseline gap-x-4 border-t pt-3 sm:grid-cols-[8rem_minmax(0,1fr)]";

  return (
    <section aria-labelledby="advisory-facts" className="panel mb-12 max-w-text">
      <h2 id="advisory-facts" className="eyebrow mb-4">
        {t.advisory.title()}
      </h2>
      <DescriptionList items={facts} classes={{ list: "grid gap-3 text-note", row, label: "caption" }} />
    </section>
  );
}
