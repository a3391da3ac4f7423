import { reactRenderer } from "@hono/react-renderer";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { AppContext, Middleware } from "../context";
import type { Features } from "../pages/feature";
import type { PageContext } from "../pages/page-context";
import { attachmentFor, typedPage } from "../pages/page-for";
import { documentEnd, pageStart } from "../pages/shell/document";
import { failureBody } from "../pages/shell/failure";
import { Layout } from "../pages/shell/layout";
import { logError } from "../platform/log";
import { sectionPage } from "../sections/page";
import { sectionsOf } from "../site/routes";
import { pageHeaders } from "./page-headers";

declare module "@hono/react-renderer" {
  interface Props {
    context: PageContext;
  }
}

declare module "hono" {
  interface ContextVariableMap {
    features: Features;
  }
}

const inLayout: Middleware = reactRenderer(
  ({ context, children }) => <Layout context={context}>{children}</Layout>,
  // No page has a Suspense boundary, so any error rejects the render. React's own report would log its message.
  { stream: {}, readableStreamOptions: { onError: () => {} } },
);

export const renderer =
  (features: Features): Middleware =>
  (c, next) => {
    c.set("features", features);
    return inLayout(c, next);
  };

async function renderBody(c: AppContext, context: PageContext): Promise<ReadableStream | null> {
  const { route } = context;
  const sections = route && sectionsOf(route);
  const page = sections
    ? await sectionPage({ ...context, route, attachment: await attachmentFor(context, c.var.features) }, sections)
    : await typedPage(context, c.var.features, c.env.ASSETS);
  return (await c.render(page, { context })).body;
}

async function writeText(to: WritableStream, text: string): Promise<void> {
  const writer = to.getWriter();
  await writer.write(new TextEncoder().encode(text));
  writer.releaseLock();
}

/**
 * Without Suspense, React sends nothing until the whole page is rendered. So the head is written first, and the
 * browser fetches style and fonts meanwhile.
 */
export function streamPage(
  c: AppContext,
  context: PageContext,
  status: ContentfulStatusCode = 200,
  extraHeaders: Record<string, string> = {},
): Response {
  const language = c.get("language");
  const head = pageStart(context);
  const headers = { ...pageHeaders(c), ...extraHeaders };
  if (c.req.method === "HEAD") return c.body(null, status, headers);

  const { readable, writable } = new IdentityTransformStream();
  async function send(): Promise<void> {
    await writeText(writable, head);
    // workerd puts the head on the wire only when the code yields.
    await scheduler.wait(1);
    const body = await renderBody(c, context).catch((error) =>
      logError("render.failed", error, { page: context.route?.path }),
    );
    await body?.pipeTo(writable, { preventClose: true });
    // A failed page gets no closing tags. HTML allows that, and the page cache can tell.
    await writeText(writable, body ? documentEnd : failureBody(language));
    await writable.close();
  }

  // A write fails when the visitor has left, and then there is nobody to tell.
  c.executionCtx.waitUntil(send().catch(() => {}));
  return c.body(readable, status, headers);
}
