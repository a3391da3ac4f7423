import type { ReactElement } from "react";
import type { Link } from "../../site/navigation";
import { contactPath } from "../../site/paths";
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { ButtonLink } from "./links";

/** The service or solution that a page is about. */
function topicOf(site: Site, route: Route): string | undefined {
  if (route.kind === "case") return route.entry.offerings[0];
  if (route.kind === "interview") return route.speaker.offerings[0];
  if (route.kind === "article") return site.categories[route.entry.category ?? ""]?.topic;
  return "topic" in route.entry ? route.entry.topic : undefined;
}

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
      <ButtonLink
        href={contactPath({ topic: topicOf(site, route), from: route.path })}
        label={label ?? t.cta.button()}
      />
      {second && <ButtonLink {...second} secondary />}
    </div>
  );
  return (
    <Band tone="tint" screenOnly>
      <SectionHead title={title ?? t.cta.title()} lead={t.cta.subtitle()} action={buttons} />
    </Band>
  );
}
