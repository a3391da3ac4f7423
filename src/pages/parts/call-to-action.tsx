import type { ReactElement } from "react";
import type { Link } from "../../site/navigation";
import type { Route } from "../../site/routes";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { ButtonLink } from "./links";

/** The end of a typed page. Its second button leads to the services, unless another page is given and exists. */
export function CallToAction({ route, secondary }: { route: Route; secondary?: Link }): ReactElement {
  const { site, t } = useSite();
  const services = { href: "/services", label: t.cases.viewServices() };
  const second = [secondary, services].find((link) => link && site.routes.has(link.href));
  const buttons = (
    <div className="actions mt-2">
      <ButtonLink href={route.contactHref} label={t.cta.button()} />
      {second && <ButtonLink {...second} secondary />}
    </div>
  );
  return (
    <Band tone="tint" screenOnly>
      <SectionHead title={t.cta.title()} lead={t.cta.subtitle()} action={buttons} />
    </Band>
  );
}
