import type { ComponentType, ReactElement } from "react";
import type { OutlineRoute, Route } from "../site/routes";
import type { Feature, Features } from "./feature";
import { pageToolsOf } from "./use-site";
import type { PageProps, Visit } from "./visit";

/** Imported on demand, so that a new isolate runs only the code of the page that it serves. */
const pages: { [Kind in Route["kind"]]?: () => Promise<ComponentType<PageProps<Kind>>> } = {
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

/** What a feature adds to a core page: its result as an enquiry's attachment, or a service's exhibit. */
async function propsFromFeatures({ site, route, query }: Visit, features: Features): Promise<Partial<Visit>> {
  const featureOf = async (page?: OutlineRoute): Promise<Feature | undefined> =>
    (page && (await features[page.kind]?.()))?.feature;
  if (route?.kind === "contact") {
    const source = [...site.routes.values()].find(
      ({ attaches, reads = {} }) => attaches && Object.keys(reads).some((name) => query.has(name)),
    );
    return { attachment: (await featureOf(source))?.attachment?.(query, pageToolsOf(site)) };
  }
  const exhibit = route && "exhibit" in route.entry ? route.entry.exhibit : undefined;
  return exhibit?.kind === "page" ? { FeatureExhibit: (await featureOf(site.routes.get(exhibit.href)))?.Exhibit } : {};
}

export async function pageFor(visit: Visit, features: Features, assets: Fetcher): Promise<ReactElement> {
  if (!visit.route) {
    const { NotFoundPage } = await import("./not-found");
    return <NotFoundPage />;
  }
  const { kind } = visit.route;
  const feature = (await features[kind]?.())?.feature;
  const Page = (feature?.Page ?? (await pages[kind]?.())) as ComponentType<Visit>;
  return (
    <Page {...visit} {...(await feature?.load?.(visit, assets))} {...(await propsFromFeatures(visit, features))} />
  );
}
