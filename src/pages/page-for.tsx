import type { ComponentType, ReactElement } from "react";
import { BrandAssetsPage } from "../features/brand-kit/page";
import { EstimatePage } from "../features/estimate/page/estimate";
import { CheckPage } from "../features/nis2-check/page/check";
import type { Route, RouteOf } from "../site/routes";
import { AboutPage } from "./about";
import { ArticlePage } from "./article";
import { CareersPage } from "./careers";
import { CaseStudyPage } from "./case-study";
import { CasesPage } from "./cases";
import { CompliancePage } from "./compliance";
import { ConfirmationPage } from "./confirmation";
import { ContactPage } from "./contact";
import { DocumentPage } from "./document";
import { FaqPage } from "./faq";
import { FirmPage } from "./firm";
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
import { TrustPage } from "./trust";
import type { Visit } from "./visit";

type Component<Kind extends Route["kind"]> = (props: Visit & { route: RouteOf<Kind> }) => ReactElement;

const pages: { [Kind in Route["kind"]]: Component<Kind> | { load: () => Promise<Component<Kind>> } } = {
  home: HomePage,
  services: ServicesPage,
  service: OfferingPage,
  solution: OfferingPage,
  about: AboutPage,
  firm: FirmPage,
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
  "compliance-check": CheckPage,
  "sample-report": SampleReportPage,
  estimate: EstimatePage,
  "supplier-facts": SupplierFactsPage,
  trust: TrustPage,
  document: DocumentPage,
  "other-projects": OtherProjectsPage,
  "brand-assets": BrandAssetsPage,
  contact: ContactPage,
  "contact-sent": ConfirmationPage,
  subscribed: ConfirmationPage,
  // These bring a library each, which no other page should wait for.
  incident: { load: async () => (await import("../features/clock/page/incident")).IncidentPage },
  search: { load: async () => (await import("../features/search/page")).SearchPage },
};

export async function pageFor(visit: Visit): Promise<ReactElement> {
  if (!visit.route) return <NotFoundPage />;
  const page = pages[visit.route.kind];
  const Page = ("load" in page ? await page.load() : page) as ComponentType<Visit>;
  return <Page {...visit} />;
}
