import type { ComponentType, ReactElement } from "react";
import type { Language } from "../i18n/languages";
import type { Route, RouteOf } from "../site/routes";
import { ArticlePage } from "./article";
import { CareersPage } from "./careers";
import { CaseStudyPage } from "./case-study";
import { CasesPage } from "./cases";
import { CompliancePage } from "./compliance";
import { ConfirmationPage } from "./confirmation";
import { ContactPage } from "./contact";
import { DocumentPage } from "./document";
import { FaqPage } from "./faq";
import type { Feature, Features } from "./feature";
import { GuidePage } from "./guide";
import { HomePage } from "./home/home";
import { InterviewPage } from "./interview";
import { JobPage } from "./job";
import { NewsPage } from "./news";
import { NotFoundPage } from "./not-found";
import { OfferingPage } from "./offering/offering";
import { OtherProjectsPage } from "./other-projects";
import { SampleReportPage } from "./sample-report";
import { ServicesPage } from "./services";
import { SupplierFactsPage } from "./supplier-facts/supplier-facts";
import { TestimonialsPage } from "./testimonials";
import { TextPage } from "./text-page";
import { TrustPage } from "./trust";
import { type PageTools, pageToolsIn } from "./use-site";
import type { Visit } from "./visit";

type Component<Kind extends Route["kind"]> = (props: Visit & { route: RouteOf<Kind> }) => ReactElement;

const pages: { [Kind in Route["kind"]]?: Component<Kind> } = {
  home: HomePage,
  services: ServicesPage,
  service: OfferingPage,
  solution: OfferingPage,
  text: TextPage,
  firm: TextPage,
  cases: CasesPage,
  case: CaseStudyPage,
  testimonials: TestimonialsPage,
  interview: InterviewPage,
  news: NewsPage,
  article: ArticlePage,
  faq: FaqPage,
  careers: CareersPage,
  job: JobPage,
  compliance: CompliancePage,
  guide: GuidePage,
  "sample-report": SampleReportPage,
  "supplier-facts": SupplierFactsPage,
  trust: TrustPage,
  document: DocumentPage,
  "other-projects": OtherProjectsPage,
  contact: ContactPage,
  "contact-sent": ConfirmationPage,
  subscribed: ConfirmationPage,
};

/** What the features add to a page of the core: an answer to go with an enquiry, or a service's exhibit. */
async function fromFeatures({ route, query }: Visit, tools: PageTools, features: Features): Promise<Partial<Visit>> {
  const featureOf = async (page?: Route): Promise<Feature | undefined> =>
    (page && (await features[page.kind]?.()))?.feature;
  const { routes } = tools.site;
  if (route?.kind === "contact") {
    const isAnswered = ({ attaches, reads = {} }: Route): boolean =>
      !!attaches && Object.keys(reads).some((name) => query.has(name));
    return { attachment: (await featureOf([...routes.values()].find(isAnswered)))?.attachment?.(query, tools) };
  }
  const exhibit = route && "exhibit" in route.entry ? route.entry.exhibit : undefined;
  return exhibit?.kind === "page" ? { Exhibit: (await featureOf(routes.get(exhibit.href)))?.Exhibit } : {};
}

export async function pageFor(visit: Visit, language: Language, features: Features): Promise<ReactElement> {
  if (!visit.route) return <NotFoundPage />;
  const { kind } = visit.route;
  const Page = (pages[kind] ?? (await features[kind]?.())?.feature.Page) as ComponentType<Visit>;
  return <Page {...visit} {...(await fromFeatures(visit, pageToolsIn(language), features))} />;
}
