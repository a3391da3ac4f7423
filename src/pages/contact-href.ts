import { contactPath } from "../site/paths";
import type { Route } from "../site/routes";
import type { Site } from "../site/site";

const kindsWithForm: Route["kind"][] = ["home", "service", "solution", "supplier-facts", "contact"];

/** The service or solution that a page is about. */
function topicOf(site: Site, route: Route): string | undefined {
  if (route.kind === "case") return route.entry.offerings[0];
  if (route.kind === "interview") return route.speaker.offerings[0];
  if (route.kind === "article") return site.categories[route.entry.category ?? ""]?.topic;
  return "topic" in route.entry ? route.entry.topic : undefined;
}

/** Where Contact leads from a page: to its own form, or else to the contact page, with this page and its topic. */
export function contactHref(site: Site, route: Route | undefined): string {
  if (!route) return "/contact";
  return kindsWithForm.includes(route.kind)
    ? "#contact"
    : contactPath({ topic: topicOf(site, route), from: route.path });
}
