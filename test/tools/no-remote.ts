import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { quietWrangler } from "../../tools/command";

/**
 * Vitest's global setup. Every wrangler that a test starts gets a worthless token and a local stand-in for Cloudflare's API,
 * so that not even a broken guard can deploy with the developer's login. A request to the stand-in fails the run.
 */
export default async function setup(): Promise<() => void> {
  const requests: string[] = [];
  const api = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    response.writeHead(403).end();
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  Object.assign(process.env, quietWrangler, {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    CLOUDFLARE_API_TOKEN: "none-in-tests",
  });
  return () => {
    api.close();
    if (requests.length === 0) return;
    process.exitCode = 1;
    throw new Error(`A test called Cloudflare's API: ${requests.join(", ")}`);
  };
}
