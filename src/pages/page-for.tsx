import type { ComponentType, ReactElement } from "react";
import type { Route } from "../site/routes";
import type { Features } from "./feature";
import { pageToolsOf } from "./use-site";
import type { PageProps, Visit } from "./visit";

/** Imported on demand, so that a new isolate runs only the code of the page that it serves. */
const pages: { [Kind in Route["kind"]]?: () => Promise<ComponentType<PageProps<Kind>>> } = {
  article: async () => (await import("./article")).ArticlePage,
  interview: async () => (await import("./interview")).InterviewPage,
  job: async () => (await import("./job")).JobPage,
  document: async () => (await import("./document")).DocumentPage,
  "sample-report": async () => (await import("./sample-report")).SampleReportPage,
  "contact-sent": async () => (await import("./confirmation")).ConfirmationPage,
  subscribed: async () => (await import("./confirmation")).ConfirmationPage,
};

/** The result of a feature that the query describes, as text that goes with an enquiry. */
export async function attachmentFor({ site, route, query }: Visit, features: Features): Promise<string | undefined> {
  if (route?.kind !== "contact") return undefined;
  const source = [...site.routes.values()].find(
    ({ attaches, reads = {} }) => attaches && Object.keys(reads).some((name) => query.has(name)),
  );
  return (source && (await features[source.kind]?.()))?.feature.attachment?.(query, pageToolsOf(site));
}

/** A page that is not made of sections. */
export async function typedPage(visit: Visit, features: Features, assets: Fetcher): Promise<ReactElement> {
  if (!visit.route) {
    const { NotFoundPage } = await import("./not-found");
    return <NotFoundPage />;
  }
  const { kind } = visit.route;
  const feature = (await features[kind]?.())?.feature;
  const Page = (feature?.Page ?? (await pages[kind]?.())) as ComponentType<Visit>;
  return <Page {...visit} {...(await feature?.load?.(visit, assets))} />;
}
