import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import phoneIcon from "virtual:icon/lucide/phone";
import type { ReactElement } from "react";
import { ArrowLink } from "../../../pages/parts/links";
import { useSite } from "../../../pages/use-site";
import { contactPath, phoneHref } from "../../../site/paths";
import { Checklist } from "../../../ui/checklist";
import { hyphenated } from "../../../ui/hyphenated";
import { Icon } from "../../../ui/icon";
import { withPhoneLinks } from "./phone-links";

/** A firm with no incident line can still be reached, though it promises no hours. */
function OfficeLinks(): ReactElement {
  const { site, t, to } = useSite();
  const { name, phone } = site.company;
  const topic = site.topics.find(({ urgent }) => urgent)?.id;
  return (
    <p className="actions *:grow">
      <a href={phoneHref(phone)} className="button-secondary px-4">{`${name} ${phone}`}</a>
      <a href={to(contactPath({ topic, from: "/incident" }))} className="button-secondary px-4">
        {t.incident.write()}
      </a>
    </p>
  );
}

/** The firm's own line comes first. If it has none, the national line takes its place. */
function Numbers({ brief }: { brief?: boolean }): ReactElement {
  const { site, t } = useSite();
  const { nationalLine, lifeAtRisk } = site.page("incident");
  const line = site.company.incidentLine;
  const { phone } = line ?? nationalLine;
  return (
    <>
      <a href={phoneHref(phone)} className="button-primary min-h-16 gap-3 px-3 text-subheading font-bold lg:min-h-20">
        <Icon svg={phoneIcon} />
        <span className="sr-only">{`${line ? t.incident.ourLine() : nationalLine.name}: `}</span>
        {phone}
      </a>
      <div className="grid gap-3 lg:gap-4">
        {line && !brief && <p className="caption">{`${line.hours}. ${line.whoMayCall}`}</p>}
        <p className="flex items-center gap-4">
          {line ? (
            <a href={phoneHref(nationalLine.phone)} className="button-secondary flex-none px-4">
              {`${nationalLine.name} ${nationalLine.phone}`}
            </a>
          ) : (
            <strong className="flex-none">{nationalLine.name}</strong>
          )}
          <span className="caption">{hyphenated(nationalLine.text)}</span>
        </p>
        {!line && <OfficeLinks />}
        <p className="text-small font-bold text-alarm">{withPhoneLinks(lifeAtRisk)}</p>
      </div>
    </>
  );
}

function FirstSteps({ className }: { className?: string }): ReactElement {
  const { firstSteps } = useSite().site.page("incident");
  return (
    <div className={className}>
      <h2 className="mb-3 text-subheading lg:mb-5 lg:mt-3">{firstSteps.title}</h2>
      <ol className="border-b">
        {firstSteps.items.map(({ title, text }, index) => (
          <li key={title} className="grid grid-cols-[2rem_1fr] border-t py-3 lg:grid-cols-[3rem_1fr] lg:py-6">
            <span className="font-bold text-accent lg:text-item">{index + 1}</span>
            <div>
              <h3 className="lg:mb-1 lg:text-item">{title}</h3>
              <p className="text-note text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Avoid(): ReactElement {
  const { avoid } = useSite().site.page("incident");
  return (
    <div className="panel self-start text-note sm:p-6">
      <h2 className="mb-4 text-item text-alarm">{avoid.title}</h2>
      <Checklist items={avoid.items} mark="cross" />
    </div>
  );
}

/** No picture and no breadcrumb: the numbers and the first steps come before anything else. */
export function FirstScreen(): ReactElement {
  const { site, t } = useSite();
  const { hero, scenarios, clock } = site.page("incident");
  return (
    <section className="dark-band pt-header">
      <div className="column grid gap-x-16 gap-y-6 pb-8 pt-5 lg:grid-cols-2 lg:gap-y-10 lg:pb-10 lg:pt-14">
        <div className="grid content-start gap-3 lg:gap-4">
          <h1 className="text-heading">{hero.title}</h1>
          <p className="text-note text-muted lg:text-lead">{hero.lead}</p>
          <Numbers />
          <p className="hidden callout pl-4 text-small [[data-saved-copy]_&]:block">{t.incident.savedCopy()}</p>
        </div>
        <FirstSteps className="lg:row-span-2" />
        <Avoid />
        <nav aria-label={t.nav.onThisPage()} className="flex flex-wrap gap-x-8 lg:col-span-2">
          {[{ id: "clock", title: clock.title }, ...scenarios.items].map(({ id, title }) => (
            <ArrowLink key={id} href={`#${id}`} label={title} icon={arrowDownIcon} />
          ))}
        </nav>
      </div>
    </section>
  );
}

/** Someone who comes with a running clock has seen the first steps, so only the numbers stand above it. */
export function NumbersStrip(): ReactElement {
  const { hero } = useSite().site.page("incident");
  return (
    <section className="dark-band pt-header">
      <div className="column grid items-center gap-x-10 gap-y-3 py-5 lg:grid-cols-3">
        <h1 className="text-subheading">{hero.title}</h1>
        <Numbers brief />
      </div>
    </section>
  );
}

export function StepsBand(): ReactElement {
  return (
    <section className="dark-band">
      <div className="column halves py-16">
        <FirstSteps />
        <Avoid />
      </div>
    </section>
  );
}
