import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { workerModules } from "../../tools/local/worker-modules";
import { newestWorkerd } from "../tools/newest-workerd";
import { inScratch } from "./sites";

const binary = process.env.WORKERD ?? newestWorkerd;

export interface Running {
  port: number;
  stop: () => Promise<unknown>;
}

/** The data centre's cache, which bare workerd reaches over HTTP. A PUT holds a whole response, head and body. */
export async function startCache(): Promise<Running> {
  const pages = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const key = `${request.headers.host}${request.url}`;
    if (request.method === "PUT") {
      // The isolate can be stopped in the middle of one.
      const stored = await buffer(request).catch(() => undefined);
      if (stored) pages.set(key, stored.subarray(stored.indexOf("\r\n\r\n") + 4));
      return response.writeHead(204).end();
    }
    const page = pages.get(key);
    return response.writeHead(page ? 200 : 504, { "CF-Cache-Status": page ? "HIT" : "MISS" }).end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, stop: () => once(server.close(), "close") };
}

/** For a built site as it is deployed, with a folder in place of the static assets. Compiled, as Cloudflare parses no config at start-up. */
export function compileConfig(root: string, cache: Running): string {
  const folder = path.join(root, "dist/worker");
  const deployed = JSON.parse(readFileSync(path.join(folder, "wrangler.json"), "utf8"));
  const modules = workerModules(folder).map(
    (name) => `(name = "${name}", ${name.endsWith(".js") ? "esModule" : "data"} = embed "/${name}")`,
  );
  const file = inScratch(`${path.basename(root)}.capnp`);
  writeFileSync(
    file,
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [${modules}], compatibilityDate = "${deployed.compatibility_date}",
          compatibilityFlags = ${JSON.stringify(deployed.compatibility_flags)},
          cacheApiOutbound = "cache", bindings = [(name = "ASSETS", service = "assets")])),
        (name = "assets", disk = "${path.join(root, "dist/client")}"),
        (name = "cache", external = (address = "127.0.0.1:${cache.port}", http = ())),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  const command = ["compile", "--config-only", "--import-path", folder, file];
  writeFileSync(`${file}.bin`, execFileSync(binary, command, { maxBuffer: 1e9 }));
  return `${file}.bin`;
}

/** Bare workerd: no Miniflare, no assets router, no proxy. */
export async function startWorkerd(config: string): Promise<Running & { pid?: number }> {
  const child = spawn(binary, ["serve", "--binary", config, "--control-fd=3"], {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const [listening] = await once(child.stdio[3] as NodeJS.ReadableStream, "data");
  return {
    port: JSON.parse(String(listening)).port,
    pid: child.pid,
    stop() {
      child.kill("SIGKILL");
      return once(child, "exit");
    },
  };
}
