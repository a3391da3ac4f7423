import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

/** Gives a request's `result`. What it throws is answered as Cloudflare's error, with the error's `code`. */
type Handler = (path: string, body: string, request: IncomingMessage) => unknown;

/** Stands in for Cloudflare's API until the test ends, for our code and for any wrangler that it starts. */
export async function standInForApi(handle: Handler): Promise<void> {
  const server = createServer(async (request, response) => {
    response.setHeader("Content-Type", "application/json");
    try {
      const result = await handle(request.url ?? "", await text(request), request);
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch (error) {
      const { code = 7500, message } = error as { code?: number; message: string };
      response.writeHead(400).end(JSON.stringify({ success: false, errors: [{ code, message }], result: null }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("CLOUDFLARE_API_BASE_URL", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => void server.close());
}
