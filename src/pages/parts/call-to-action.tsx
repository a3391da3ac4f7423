import type { ReactElement } from "react";
import type { MenuItem } from "../../site/navigation";
import { contactPath } from "../../site/paths";
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";

/** The service or solution that a page is about. */
function topicOf(site: Site, route: Route): string | undefined {
  if (route.kind === "case") return route.entry.offerings[0];
  if (route.kind === "interview") return route.speaker.offerings[0];
  if (route.kind === "article") return site.categories[route.entry.category ?? ""]?.topic;
  return "topic" in route.entry ? route.entry.topic : undefined;
}

interface CallToActionProps {
  /** The page that it ends. The form gets it as the source, with its topic. */
  route: Route;
  title?: string;
  label?: string;
  /** The second button. It leads to the services, when left out. */
  other?: MenuItem | undefined;
}

export function CallToAction({ route, title, label, other }: CallToActionProps): ReactElement {
  const { site, t, to } = useSite();
  const topic = topicOf(site, route);
  const second = [other, { path: "/services", label: t.cases.viewServices() }].find(
    (item) => item && site.routes.has(item.path),
  );
  return (
    <Band tone="tint" screenOnly>
      <SectionHead title={title ?? t.cta.title()} lead={t.cta.subtitle()}>
        <div className="actions mt-2">
          <a href={to(contactPath({ topic, from: route.path }))} className="button-primary">
            {label ?? t.cta.button()}
          </a>
          {second && (
            <a href={to(second.path)} className="button-secondary">
              {second.label}
            </a>
          )}
        </div>
      </SectionHead>
    </Band>
  );
}
