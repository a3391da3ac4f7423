import phoneIcon from "virtual:icon/lucide/phone";
import type { ReactElement } from "react";
import { phoneHref } from "../../site/paths";
import type { RouteOf } from "../../site/routes";
import { Band } from "../../ui/band";
import { CheckedPoints } from "../../ui/checklist";
import { Facts } from "../../ui/facts";
import { Icon } from "../../ui/icon";
import { NumberedList, PointTiles, RuledList } from "../../ui/points";
import { Steps } from "../../ui/steps";
import { EnquiryBand } from "../parts/enquiry";
import { FigureRow } from "../parts/figure-row";
import { PageHero } from "../parts/page-hero";
import { Solutions } from "../parts/solutions";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { ExhibitBand } from "./exhibit";
import { Handover, Intro, Neighbours, Shortlist, Toolbox } from "./sections";

function OfferingHero({ route }: { route: RouteOf<"service" | "solution"> }): ReactElement {
  const { site, t, to } = useSite();
  const { title, subtitle, image, terms, links } = route.entry;
  const line = route.entry.showsIncidentLine && site.company.incidentLine;
  const facts = (["duration", "start", "price"] as const).flatMap((term) =>
    terms?.[term] ? { label: t.services[term](), value: terms[term] } : [],
  );
  return (
    <PageHero
      route={route}
      title={title}
      lead={subtitle}
      image={image}
      foot={facts.length > 0 && <Facts items={facts} />}
    >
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
        <a href="#contact" className="button-primary">
          {t.services.discuss()}
        </a>
        {links.map(({ href, label }) => (
          <a key={href} href={href === "/#contact" ? "#contact" : to(href)} className="button-secondary">
            {label}
          </a>
        ))}
      </p>
    </PageHero>
  );
}

export function OfferingPage({ route, Exhibit }: PageProps<"service" | "solution">): ReactElement {
  const { site } = useSite();
  const offering = route.entry;
  const { exhibit, capabilities, shortlist, packages, components, process, benefits, figures } = offering;
  return (
    <>
      <OfferingHero route={route} />
      <Intro offering={offering} />
      {exhibit && <ExhibitBand exhibit={exhibit} Borrowed={Exhibit} />}
      {capabilities && (
        <Topic beside head={capabilities}>
          <CheckedPoints items={capabilities.items} />
        </Topic>
      )}
      {shortlist && <Shortlist shortlist={shortlist} />}
      {packages && (
        <Topic head={packages}>
          <PointTiles items={packages.items} />
        </Topic>
      )}
      {components && (
        <Topic beside head={components}>
          <NumberedList items={components.items} />
        </Topic>
      )}
      {process && (
        <Topic tone="dark" head={process}>
          <Steps items={process.items} />
        </Topic>
      )}
      <Handover offering={offering} />
      {figures && (
        <Band>
          <FigureRow figures={figures} />
        </Band>
      )}
      {benefits && (
        <Topic beside head={benefits}>
          <RuledList items={benefits.items.map(({ impact, ...benefit }) => ({ ...benefit, label: impact }))} />
        </Topic>
      )}
      <Toolbox offering={offering} />
      {offering.showsSolutions && site.solutions.length > 0 && (
        <Band>
          <Solutions />
        </Band>
      )}
      <Neighbours offering={offering} />
      <EnquiryBand {...offering.closing} topic={offering.id} sourcePage={route.path} />
    </>
  );
}
