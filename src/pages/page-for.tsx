import type { ComponentType, ReactElement } from "react";
import type { OutlineRoute, Route, RouteOf } from "../site/routes";
import type { Feature, Features } from "./feature";
import { pageToolsOf } from "./use-site";
import type { Visit } from "./visit";

type Component<Kind extends Route["kind"]> = (props: Visit & { route: RouteOf<Kind> }) => ReactElement;

/** A new isolate runs only the modules that it imports. */
const pages: { [Kind in Route["kind"]]?: () => Promise<Component<Kind>> } = {
  home: async () => (await import("./home/home")).HomePage,
  services: async () => (await import("./services")).ServicesPage,
  service: async () => (await import("./offering/offering")).OfferingPage,
  solution: async () => (await import("./offering/offering")).OfferingPage,
  text: async () => (await import("./text-page")).TextPage,
  firm: async () => (await import("./text-page")).TextPage,
  cases: async () => (await import("./cases")).CasesPage,
  case: async () => (await import("./case-study")).CaseStudyPage,
  testimonials: async () => (await import("./testimonials")).TestimonialsPage,
  interview: async () => (await import("./interview")).InterviewPage,
  news: async () => (await import("./news")).NewsPage,
  article: async () => (await import("./article")).ArticlePage,
  faq: async () => (await import("./faq")).FaqPage,
  careers: async () => (await import("./careers")).CareersPage,
  job: async () => (await import("./job")).JobPage,
  compliance: async () => (await import("./compliance")).CompliancePage,
  guide: async () => (await import("./guide")).GuidePage,
  "sample-report": async () => (await import("./sample-report")).SampleReportPage,
  "supplier-facts": async () => (await import("./supplier-facts/supplier-facts")).SupplierFactsPage,
  trust: async () => (await import("./trust")).TrustPage,
  document: async () => (await import("./document")).DocumentPage,
  "other-projects": async () => (await import("./other-projects")).OtherProjectsPage,
  contact: async () => (await import("./contact")).ContactPage,
  "contact-sent": async () => (await import("./confirmation")).ConfirmationPage,
  subscribed: async () => (await import("./confirmation")).ConfirmationPage,
};

/** What the features add to a page of the core: an answer to go with an enquiry, or a service's exhibit. */
async function fromFeatures({ site, route, query }: Visit, features: Features): Promise<Partial<Visit>> {
  const featureOf = async (page?: OutlineRoute): Promise<Feature | undefined> =>
    (page && (await features[page.kind]?.()))?.feature;
  const { routes } = site;
  if (route?.kind === "contact") {
    const isAnswered = ({ attaches, reads = {} }: OutlineRoute): boolean =>
      !!attaches && Object.keys(reads).some((name) => query.has(name));
    return {
      attachment: (await featureOf([...routes.values()].find(isAnswered)))?.attachment?.(query, pageToolsOf(site)),
    };
  }
  const exhibit = route && "exhibit" in route.entry ? route.entry.exhibit : undefined;
  return exhibit?.kind === "page" ? { Exhibit: (await featureOf(routes.get(exhibit.href)))?.Exhibit } : {};
}

export async function pageFor(visit: Visit, features: Features, assets: Fetcher): Promise<ReactElement> {
  if (!visit.route) {
    const { NotFoundPage } = await import("./not-found");
    return <NotFoundPage />;
  }
  const { kind } = visit.route;
  const feature = (await features[kind]?.())?.feature;
  const Page = (feature?.Page ?? (await pages[kind]?.())) as ComponentType<Visit>;
  return <Page {...visit} {...(await feature?.load?.(visit, assets))} {...(await fromFeatures(visit, features))} />;
}
