import phoneIcon from "virtual:icon/lucide/phone";
import type { ReactElement, ReactNode } from "react";
import { jobAppliedFor } from "../../pages/page-context";
import { LinkList } from "../../pages/parts/link-list";
import { PageHero } from "../../pages/parts/page-hero";
import { PrintButton } from "../../pages/parts/print-button";
import { useSite } from "../../pages/use-site";
import { phoneHref } from "../../site/paths";
import { Facts } from "../../ui/facts";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Picture } from "../../ui/picture";
import type { SectionProps } from "../components";
import { Buttons } from "../frame";
import type { ResolvedHero } from "./resolve";

function Actions({ showsIncidentLine, showsPrintButton, buttons }: ResolvedHero): ReactElement {
  const { site, t } = useSite();
  const line = showsIncidentLine && site.company.incidentLine;
  return (
    <>
      {line && (
        <p>
          <a
            href={phoneHref(line.phone)}
            className="flex min-h-11 w-fit items-center gap-3 text-subheading font-bold text-alarm no-underline"
          >
            <Icon svg={phoneIcon} />
            {line.phone}
          </a>
          <span className="caption">{`${t.services.incidentLine()}. ${line.hours}.`}</span>
        </p>
      )}
      <Buttons of={buttons}>{showsPrintButton && <PrintButton>{t.supplier.print()}</PrintButton>}</Buttons>
    </>
  );
}

function footOf({ facts = [], note, shortcuts = [] }: ResolvedHero, shortcutsTitle: string): ReactNode {
  if (facts.length + shortcuts.length === 0 && !note) return undefined;
  return (
    <div className="grid gap-6">
      {facts.length > 0 && <Facts items={facts} />}
      {note && <p className="caption">{note}</p>}
      {shortcuts.length > 0 && (
        <div>
          <h2 className="sr-only">{shortcutsTitle}</h2>
          <LinkList items={shortcuts} />
        </div>
      )}
    </div>
  );
}

export function Hero(props: SectionProps<"hero">): ReactElement {
  const { site, t } = useSite();
  const { section, route, isFirst, holdsH1 } = props;
  const { id, eyebrow, image } = section;
  const foot = footOf(section, t.hero.shortcuts());
  if (section.style === "compact") {
    const job = holdsH1 ? jobAppliedFor(props) : undefined;
    const vacancy = job && { title: job.title, lead: site.hiring.apply?.text };
    return (
      <PageHero {...section} {...vacancy} route={route} isFirst={isFirst} holdsH1={holdsH1} foot={foot}>
        <Actions {...section} />
      </PageHero>
    );
  }
  const Title = holdsH1 ? "h1" : "h2";
  return (
    <section id={id} className={`hero dark-band overflow-hidden ${isFirst ? "pt-header" : ""}`}>
      <div className="column relative">
        <Picture source={image ?? site.media.hero} eager={isFirst} className="map-fade hero-map" />
        <div className="large-hero">
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <Title className="max-w-[min(7.6em,100%)] text-display tracking-[-0.04em]">{hyphenated(section.title)}</Title>
          {section.lead && <p className="mb-2 max-w-[24em] text-lead text-muted">{section.lead}</p>}
          <Actions {...section} />
        </div>
      </div>
      {foot && (
        <div className="relative bg-page pb-4 lg:pb-8">
          <div className="column">{foot}</div>
        </div>
      )}
    </section>
  );
}
