import type { ReactElement } from "react";
import type { Offering } from "../../schema/resolved";
import { pathOf } from "../../site/routes";
import { Band } from "../../ui/band";
import { CheckedPoints } from "../../ui/checklist";
import { PointGrid } from "../../ui/points";
import { Prose } from "../../ui/prose";
import { ItemTitle, SectionHead, Subhead } from "../../ui/section-head";
import { Tags } from "../../ui/tags";
import { LawNote } from "../parts/law-note";
import { LinkList } from "../parts/link-list";
import { SampleMark } from "../parts/sample-mark";
import { TitledList } from "../parts/titled-list";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";

interface SectionProps {
  offering: Offering;
}

export function Intro({ offering: { intro, audience } }: SectionProps): ReactElement {
  const { t } = useSite();
  return (
    <Band>
      <div className="with-aside">
        <div className="grid content-start gap-7">
          <SectionHead title={intro.title} />
          <Prose body={intro.body} />
        </div>
        <TitledList title={t.services.audience()} items={audience} />
      </div>
    </Band>
  );
}

export function Shortlist({ shortlist }: { shortlist: NonNullable<Offering["shortlist"]> }): ReactElement {
  return (
    <Topic head={shortlist}>
      <div className="border-b">
        {shortlist.items.map(({ question, answer }) => (
          <div key={question} className="split gap-y-2 border-t py-7">
            <ItemTitle>{question}</ItemTitle>
            <Prose body={answer} className="text-muted" />
          </div>
        ))}
      </div>
    </Topic>
  );
}

export function Handover({ offering: { deliverables, exclusions } }: SectionProps): ReactElement {
  const { t } = useSite();
  return (
    <Band>
      <div className="with-aside">
        <div className="grid content-start gap-10">
          <SectionHead title={t.services.deliverables()} />
          <PointGrid items={deliverables} columns={2} />
        </div>
        <TitledList title={t.services.exclusions()} items={exclusions} mark="no" />
      </div>
    </Band>
  );
}

export function Capabilities({ offering: { capabilities } }: SectionProps): ReactElement {
  return (
    <Topic beside head={capabilities}>
      <CheckedPoints items={capabilities.items} />
    </Topic>
  );
}

export function Toolbox({ offering: { technologies, frameworks, law } }: SectionProps): ReactElement {
  const { t } = useSite();
  return (
    <Band tone="tint">
      <div className="split">
        <div>
          <Subhead>{t.services.technologies()}</Subhead>
          <Tags items={technologies} />
        </div>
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
      </div>
    </Band>
  );
}

export function Neighbours({ offering: { id, related } }: SectionProps): ReactElement {
  const { site, t } = useSite();
  const cases = site.cases.filter(({ offerings }) => offerings.includes(id)).slice(0, 2);
  return (
    <Band>
      <div className="halves">
        <div className={cases.length > 0 ? undefined : "lg:col-span-2"}>
          <Subhead>{t.services.related()}</Subhead>
          <LinkList
            columns={cases.length > 0 ? 1 : related.length > 2 ? 3 : 2}
            items={related.map(({ href, difference }) => ({ href, text: difference }))}
          />
        </div>
        {cases.length > 0 && (
          <div>
            <Subhead mark={<SampleMark of={cases} />}>{t.services.inPractice()}</Subhead>
            <LinkList items={cases.map((study) => ({ href: `${pathOf("cases", study)}?service=${id}` }))} />
          </div>
        )}
      </div>
    </Band>
  );
}
