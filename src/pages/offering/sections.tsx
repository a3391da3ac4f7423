import type { ReactElement } from "react";
import type { Offering } from "../../schema/resolved";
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
        {audience && <TitledList title={t.services.audience()} items={audience} />}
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

export function Handover({ offering: { deliverables, exclusions } }: SectionProps): ReactElement | undefined {
  const { t } = useSite();
  if (!deliverables && !exclusions) return undefined;
  return (
    <Band>
      <div className={deliverables && exclusions && "with-aside"}>
        {deliverables && (
          <div className="grid content-start gap-10">
            <SectionHead title={t.services.deliverables()} />
            <PointGrid items={deliverables} columns={exclusions && 2} />
          </div>
        )}
        {exclusions && <TitledList title={t.services.exclusions()} items={exclusions} mark="no" />}
      </div>
    </Band>
  );
}

export function Toolbox({ offering: { technologies, frameworks, law } }: SectionProps): ReactElement | undefined {
  const { t } = useSite();
  if (!technologies && !frameworks && !law) return undefined;
  return (
    <Band tone="tint">
      <div className={technologies && frameworks && "split"}>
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
      </div>
    </Band>
  );
}

export function Neighbours({ offering: { id, related } }: SectionProps): ReactElement | undefined {
  const { site, t } = useSite();
  const cases = site.cases.filter(({ offerings }) => offerings.includes(id)).slice(0, 2);
  if (related.length + cases.length === 0) return undefined;
  return (
    <Band>
      <div className={related.length > 0 && cases.length > 0 ? "halves" : undefined}>
        {related.length > 0 && (
          <div>
            <Subhead>{t.services.related()}</Subhead>
            <LinkList
              columns={cases.length > 0 ? 1 : related.length > 2 ? 3 : 2}
              items={related.map(({ href, difference }) => ({ href, text: difference }))}
            />
          </div>
        )}
        {cases.length > 0 && (
          <div>
            <Subhead mark={<SampleMark of={cases} />}>{t.services.inPractice()}</Subhead>
            <LinkList
              columns={related.length > 0 ? 1 : 2}
              items={cases.map((study) => ({ href: `${pathOf("cases", study)}?service=${id}` }))}
            />
          </div>
        )}
      </div>
    </Band>
  );
}
