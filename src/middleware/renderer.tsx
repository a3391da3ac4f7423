import { reactRenderer } from "@hono/react-renderer";
import type { AppContext } from "../context";
import { pageFor } from "../pages/page-for";
import { documentEnd, pageStart } from "../pages/shell/document";
import { failureBody } from "../pages/shell/failure";
import { Layout } from "../pages/shell/layout";
import type { Visit } from "../pages/visit";
import { logError } from "../platform/log";
import { siteIn } from "../site/site";
import { pageHeaders } from "./page-headers";

async function renderBody(c: AppContext, visit: Visit): Promise<Response> {
  const { language } = c.var;
  // No page has a Suspense boundary, so any error rejects the render. React's own report would log its message.
  const setRenderer = reactRenderer(
    ({ children }) => (
      <Layout language={language} visit={visit}>
        {children}
      </Layout>
    ),
    { stream: {}, readableStreamOptions: { onError: () => {} } },
  );
  await setRenderer(c, async () => {});
  return c.render(await pageFor(visit));
}

interface Options {
  status?: number;
  headers?: Record<string, string>;
  /** Given the page's bytes, if it was rendered and sent whole. */
  onFinished?: ((page: Blob) => Promise<void>) | undefined;
}

/** Sends the head at once, so that the browser fetches style and font while React renders the body. */
export function streamPage(c: AppContext, visit: Visit, { status = 200, headers, onFinished }: Options = {}): Response {
  const { language, url } = c.var;
  const start = pageStart(siteIn(language), visit.route);
  const init = { status, headers: { ...pageHeaders(language, url), ...headers } };
  if (c.req.method === "HEAD") return new Response(null, init);

  const { readable, writable } = new IdentityTransformStream();
  const writer = writable.getWriter();
  const sent: Uint8Array[] = [];
  const write = (chunk: string | Uint8Array): Promise<void> => {
    const bytes = typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
    sent.push(bytes);
    return writer.write(bytes);
  };

  async function send(): Promise<void> {
    await write(start);
    const body = await renderBody(c, visit).catch((error) =>
      logError("render.failed", error, { page: visit.route?.path }),
    );
    // React has the whole body by now, and one write costs far less than one for each of its small chunks.
    if (body) await write(await body.bytes());
    await write(body ? documentEnd : failureBody(language) + documentEnd);
    if (body) await onFinished?.(new Blob(sent as BlobPart[]));
    await writer.close();
  }

  // A write fails when the visitor has left, and then there is nobody to tell.
  c.executionCtx.waitUntil(send().catch(() => writer.abort().catch(() => {})));
  return new Response(readable, init);
}
