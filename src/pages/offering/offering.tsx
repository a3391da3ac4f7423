import phoneIcon from "virtual:icon/lucide/phone";
import type { ReactElement } from "react";
import { phoneHref } from "../../site/paths";
import type { RouteOf } from "../../site/routes";
import { Band } from "../../ui/band";
import { CheckedPoints } from "../../ui/checklist";
import { Facts } from "../../ui/facts";
import { Icon } from "../../ui/icon";
import { NumberedList, PointTiles, RuledList, Steps } from "../../ui/points";
import { EnquiryBand } from "../parts/enquiry";
import { FigureRow } from "../parts/figures";
import { ButtonLink } from "../parts/links";
import { PageHero } from "../parts/page-hero";
import { ListSection, Section } from "../parts/section";
import { Solutions } from "../parts/solutions";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { ExhibitSection } from "./exhibit";
import { Answers, Deliverables, Intro, RelatedPages, Technologies } from "./sections";

function OfferingHero({ route }: { route: RouteOf<"service" | "solution"> }): ReactElement {
  const { site, t } = useSite();
  const { title, subtitle, image, terms, links } = route.entry;
  const line = route.entry.showsIncidentLine && site.company.incidentLine;
  const facts = (["duration", "start", "price"] as const).flatMap((term) =>
    terms?.[term] ? { label: t.services[term](), value: terms[term] } : [],
  );
  const foot = facts.length > 0 && <Facts items={facts} />;
  return (
    <PageHero route={route} title={title} lead={subtitle} image={image} foot={foot}>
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
      <p className="actions mt-2 print:hidden">
        <ButtonLink href="#contact" label={t.services.discuss()} />
        {/* This page has a form of its own, so a link to the home page's form leads there. */}
        {links.map(({ href, label }) => (
          <ButtonLink key={href} href={href === "/#contact" ? "#contact" : href} label={label} secondary />
        ))}
      </p>
    </PageHero>
  );
}

export function OfferingPage({ route, FeatureExhibit }: PageProps<"service" | "solution">): ReactElement {
  const offering = route.entry;
  const { exhibit, capabilities, shortlist, packages, components, process, benefits, figures } = offering;
  return (
    <>
      <OfferingHero route={route} />
      <Intro {...offering} />
      {exhibit && <ExhibitSection exhibit={exhibit} FeatureExhibit={FeatureExhibit} />}
      <ListSection of={capabilities} as={CheckedPoints} beside />
      <ListSection of={shortlist} as={Answers} />
      <ListSection of={packages} as={PointTiles} />
      <ListSection of={components} as={NumberedList} beside />
      <ListSection of={process} as={Steps} tone="dark" />
      <Deliverables {...offering} />
      {figures && (
        <Band>
          <FigureRow figures={figures} />
        </Band>
      )}
      {benefits && (
        <Section beside head={benefits}>
          <RuledList items={benefits.items.map((benefit) => ({ ...benefit, eyebrow: benefit.impact }))} />
        </Section>
      )}
      <Technologies {...offering} />
      {offering.showsSolutions && <Solutions />}
      <RelatedPages {...offering} />
      <EnquiryBand {...offering.closing} topic={offering.id} sourcePage={route.path} />
    </>
  );
}
