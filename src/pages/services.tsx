import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import type { ReactElement } from "react";
import type { SummaryOf } from "../site/outline";
import { contactPath } from "../site/paths";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { Checklist } from "../ui/checklist";
import { DescriptionList } from "../ui/facts";
import { hyphenated } from "../ui/hyphenated";
import { Icon } from "../ui/icon";
import { Prose } from "../ui/prose";
import { Tags } from "../ui/tags";
import { Card } from "./parts/card";
import { ArrowLink, ButtonLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { Solutions } from "./parts/solutions";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function ServiceDetails({ service, tinted }: { service: SummaryOf<"services">; tinted: boolean }): ReactElement {
  const { t } = useSite();
  const { capabilities, technologies } = service;
  const situations = service.useCases?.map(({ title, text }) => ({ label: title, value: text }));
  return (
    <Band id={service.id} tone={tinted ? "tint" : "plain"} layout="split">
      <div className="grid content-start gap-6">
        <Icon svg={service.icon} className="text-[2.25rem] text-accent" />
        <h2 className="text-[clamp(1.75rem,1rem+1.8vw,2.5rem)] leading-[1.1]">{hyphenated(service.title)}</h2>
        <p className="text-muted">{service.subtitle}</p>
        <p className="actions gap-x-6">
          <ButtonLink href={contactPath({ topic: service.id, from: "/services" })} label={t.services.discuss()} />
          <ArrowLink href={pathOf("services", service)} label={t.services.detailedPage()} subject={service.title} />
        </p>
      </div>
      <div className="grid gap-x-10 gap-y-9 text-note sm:grid-cols-2">
        {capabilities && (
          <div>
            <h3 className="eyebrow mb-4">{t.services.capabilities()}</h3>
            <Checklist items={capabilities.items.map(({ title }) => title)} />
          </div>
        )}
        {situations && (
          <div>
            <h3 className="eyebrow mb-4">{t.services.situations()}</h3>
            <DescriptionList
              items={situations}
              classes={{ list: "grid gap-4", label: "font-bold", value: "text-muted" }}
            />
          </div>
        )}
        {technologies && (
          <div className="sm:col-span-2">
            <h3 className="eyebrow mb-4">{t.services.technologies()}</h3>
            <Tags items={technologies} />
          </div>
        )}
        {!capabilities && !situations && (
          <div className="order-first sm:col-span-2">
            <Prose body={service.intro.body} />
          </div>
        )}
      </div>
    </Band>
  );
}

export function ServicesPage({ route }: PageProps<"services">): ReactElement {
  const { site, t } = useSite();
  return (
    <>
      <PageHero route={route} {...route.entry.hero} />
      <Band>
        <h2 className="sr-only">{t.nav.services()}</h2>
        <ul className="thirds">
          {site.services.map(({ id, image, title, summary }, index) => (
            <Card key={id} eager={index === 0} image={image} title={title} text={summary}>
              <ArrowLink href={`#${id}`} label={t.services.viewDetails()} subject={title} icon={arrowDownIcon} />
              <ArrowLink href={pathOf("services", { id })} label={t.services.detailedPage()} subject={title} />
            </Card>
          ))}
        </ul>
      </Band>
      <Solutions id="solutions" tone="dark" />
      {site.services.map((service, index) => (
        <ServiceDetails key={service.id} service={service} tinted={index % 2 === 1} />
      ))}
    </>
  );
}
