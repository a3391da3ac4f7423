import type { ReactElement } from "react";
import type { Article } from "../../schema/resolved";
import { contactPath } from "../../site/paths";
import type { Route } from "../../site/routes";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";

const topicsByCategory: Partial<Record<Article["category"], string>> = {
  "endpoint-security": "endpoint-protection",
  "security-assessment": "vulnerability-assessment",
  "penetration-testing": "penetration-testing",
  "security-architecture": "security-architecture",
  compliance: "compliance-support",
};

/** The service or solution that a page is about. The form treats one that no longer exists as a general enquiry. */
function topicOf(route: Route): string | undefined {
  if (route.kind === "case") return route.entry.offerings[0];
  if (route.kind === "interview") return route.speaker.offerings[0];
  if (route.kind === "article") return topicsByCategory[route.entry.category];
  return route.kind === "guide" || route.kind === "compliance" ? topicsByCategory.compliance : undefined;
}

interface CallToActionProps {
  /** The page that it ends. The form gets it as the source, with its topic. */
  route: Route;
  title?: string;
  label?: string;
  /** The second button. It leads to the services, when left out. */
  other?: { path: string; label: string };
}

export function CallToAction({ route, title, label, other }: CallToActionProps): ReactElement {
  const { t, to } = useSite();
  const topic = topicOf(route);
  return (
    <Band tone="tint" screenOnly>
      <SectionHead title={title ?? t.cta.title()} lead={t.cta.subtitle()}>
        <div className="actions mt-2">
          <a href={to(contactPath({ ...(topic && { topic }), from: route.path }))} className="button-primary">
            {label ?? t.cta.button()}
          </a>
          <a href={to(other?.path ?? "/services")} className="button-secondary">
            {other?.label ?? t.cases.viewServices()}
          </a>
        </div>
      </SectionHead>
    </Band>
  );
}
