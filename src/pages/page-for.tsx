import type { ComponentType, ReactElement } from "react";
import type { Route } from "../site/routes";
import type { Features } from "./feature";
import type { PageContext, PageProps } from "./page-context";
import { pageToolsOf } from "./use-site";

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
export async function attachmentFor(
  { site, route, query }: PageContext,
  features: Features,
): Promise<string | undefined> {
  if (route?.kind !== "contact") return undefined;
  const source = [...site.routes.values()].find(
    ({ attaches, reads = {} }) => attaches && Object.keys(reads).some((name) => query.has(name)),
  );
  return (source && (await features[source.kind]?.()))?.feature.attachment?.(query, pageToolsOf(site));
}

/** A page that is not made of sections. */
export async function typedPage(context: PageContext, features: Features, assets: Fetcher): Promise<ReactElement> {
  if (!context.route) {
    const { NotFoundPage } = await import("./not-found");
    return <NotFoundPage />;
  }
  const { kind } = context.route;
  const feature = (await features[kind]?.())?.feature;
  const Page = (feature?.Page ?? (await pages[kind]?.())) as ComponentType<PageContext>;
  return <Page {...context} {...(await feature?.load?.(context, assets))} />;
}
