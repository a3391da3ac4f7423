import type { ReactElement } from "react";
import type { Html, Offering } from "../../schema/resolved";
import { pathOf } from "../../site/routes";
import { Band } from "../../ui/band";
import { PointGrid } from "../../ui/points";
import { Prose } from "../../ui/prose";
import { ItemTitle, SectionHead, Subhead } from "../../ui/section-head";
import { Tags } from "../../ui/tags";
import { LawNote } from "../parts/law-note";
import { LinkList } from "../parts/link-list";
import { SampleMark } from "../parts/sample-mark";
import { TitledList } from "../parts/titled-list";
import { useSite } from "../use-site";

export function Intro({ intro, audience }: Offering): ReactElement {
  const { t } = useSite();
  return (
    <Band layout="with-aside">
      <div className="grid content-start gap-7">
        <SectionHead title={intro.title} />
        <Prose body={intro.body} />
      </div>
      {audience && <TitledList title={t.services.audience()} items={audience} />}
    </Band>
  );
}

export function Answers({ items }: { items: { question: string; answer: Html }[] }): ReactElement {
  return (
    <div className="border-b">
      {items.map(({ question, answer }) => (
        <div key={question} className="split gap-y-2 border-t py-7">
          <ItemTitle>{question}</ItemTitle>
          <Prose body={answer} className="text-muted" />
        </div>
      ))}
    </div>
  );
}

export function Deliverables({ deliverables, exclusions }: Offering): ReactElement | undefined {
  const { t } = useSite();
  if (!deliverables && !exclusions) return undefined;
  return (
    <Band layout={deliverables && exclusions && "with-aside"}>
      {deliverables && (
        <div className="grid content-start gap-10">
          <SectionHead title={t.services.deliverables()} />
          <PointGrid items={deliverables} columns={exclusions && 2} />
        </div>
      )}
      {exclusions && <TitledList title={t.services.exclusions()} items={exclusions} mark="no" />}
    </Band>
  );
}

export function Technologies({ technologies, frameworks, law }: Offering): ReactElement | undefined {
  const { t } = useSite();
  if (!technologies && !frameworks && !law) return undefined;
  return (
    <Band tone="tint" layout={technologies && frameworks && "split"}>
      {technologies && (
        <div>
          <Subhead>{t.services.technologies()}</Subhead>
          <Tags items={technologies} />
        </div>
      )}
      {frameworks && (
        <div>
          <Subhead>{t.services.frameworks()}</Subhead>
          <dl className="border-b text-note">
            {frameworks.map(({ name, text }) => (
              <div key={name} className="grid gap-x-8 border-t py-3 sm:grid-cols-[12rem_1fr]">
                <dt className="font-bold">{name}</dt>
                <dd className="text-muted">{text}</dd>
              </div>
            ))}
          </dl>
          <LawNote law={law} />
        </div>
      )}
      {!frameworks && <LawNote law={law} />}
    </Band>
  );
}

export function RelatedPages({ id, related }: Offering): ReactElement | undefined {
  const { site, t } = useSite();
  const cases = site.cases.filter(({ offerings }) => offerings.includes(id)).slice(0, 2);
  if (related.length + cases.length === 0) return undefined;
  const hasBoth = related.length > 0 && cases.length > 0;
  const relatedLinks = related.map(({ href, difference }) => ({ href, text: difference }));
  const caseLinks = cases.map((study) => ({ href: pathOf("cases", study) }));
  return (
    <Band layout={hasBoth ? "halves" : undefined}>
      {related.length > 0 && (
        <div>
          <Subhead>{t.services.related()}</Subhead>
          <LinkList columns={hasBoth ? 1 : related.length > 2 ? 3 : 2} items={relatedLinks} />
        </div>
      )}
      {cases.length > 0 && (
        <div>
          <Subhead mark={<SampleMark of={cases} />}>{t.services.inPractice()}</Subhead>
          <LinkList columns={hasBoth ? 1 : 2} items={caseLinks} />
        </div>
      )}
    </Band>
  );
}
