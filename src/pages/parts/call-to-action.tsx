import type { ReactElement } from "react";
import type { Link } from "../../site/navigation";
import type { Route } from "../../site/routes";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { contactHref } from "../contact-href";
import { useSite } from "../use-site";
import { ButtonLink } from "./links";

interface CallToActionProps {
  /** The current page. The contact form gets its path and its topic. */
  route: Route;
  title?: string;
  label?: string;
  /** The second button. It leads to the services if this is left out, or its page is gone. */
  secondary?: Link | undefined;
}

export function CallToAction({ route, title, label, secondary }: CallToActionProps): ReactElement {
  const { site, t } = useSite();
  const services = { href: "/services", label: t.cases.viewServices() };
  const second = [secondary, services].find((link) => link && site.routes.has(link.href));
  const buttons = (
    <div className="actions mt-2">
      <ButtonLink href={contactHref(site, route)} label={label ?? t.cta.button()} />
      {second && <ButtonLink {...second} secondary />}
    </div>
  );
  return (
    <Band tone="tint" screenOnly>
      <SectionHead title={title ?? t.cta.title()} lead={t.cta.subtitle()} action={buttons} />
    </Band>
  );
}
