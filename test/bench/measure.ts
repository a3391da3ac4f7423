import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import type { Running } from "./workerd";

const connections = 16;

const request = Buffer.from("GET / HTTP/1.1\r\nHost: site.test\r\nAccept-Language: en-GB,en;q=0.9,nb;q=0.8\r\n\r\n");

/** Requests a second for the home page. The client only counts bytes, so that workerd is the limit and not Node. */
export async function rateOf({ port }: Running, ms: number): Promise<number> {
  const started = performance.now();
  let answered = 0;
  const visitor = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const buffer = Buffer.allocUnsafe(1 << 18);
      let missing = 0;
      const onBytes = (count: number): boolean => {
        if (missing === 0) {
          const head = buffer.toString("latin1", 0, buffer.indexOf("\r\n\r\n") + 4);
          missing = head.length + Number(/^HTTP\/1.1 200.*content-length: (\d+)/is.exec(head)?.[1]);
          if (Number.isNaN(missing)) socket.destroy(new Error(`Not a cached page: ${head}`));
        }
        missing -= count;
        if (missing !== 0) return true;
        answered++;
        if (performance.now() - started < ms) socket.write(request);
        else socket.destroy();
        return true;
      };
      const socket = connect({ host: "127.0.0.1", port, onread: { buffer, callback: onBytes } }, () =>
        socket.write(request),
      );
      socket.on("close", resolve).on("error", reject);
    });
  await Promise.all(Array.from({ length: connections }, visitor));
  return (answered * 1000) / (performance.now() - started);
}

/** The host is part of the cache's key, so a new one meets a page that was never rendered. */
export async function visit({ port }: Running, path: string, host = "site.test"): Promise<void> {
  const request = get({ host: "127.0.0.1", port, path, agent: false, headers: { Host: host } });
  const [response] = await once(request, "response");
  const isWhole = (await text(response)).endsWith("</html>");
  if (response.statusCode !== 200 || !isWhole) throw new Error(`${path} is no whole page: ${response.statusCode}`);
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Takes each measurement once a round, so that drift falls on all alike. The first round fills caches, and is left out. */
export async function mediansOf<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measurements) as Name[];
  const values = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round <= rounds; round++)
    for (const name of names) values.get(name)?.push(await measurements[name]());
  return Object.fromEntries([...values].map(([name, all]) => [name, median(all.slice(1))])) as Record<Name, number>;
}

export const report = (label: string, text: string): void => console.log(`  ${label.padEnd(52)} ${text}`);

export function compare(label: string, figure: number, against: number, unit: string, target?: string): void {
  const [these, those] = [figure, against].map((value) => value.toFixed(value < 100 ? 1 : 0).padStart(7));
  report(label, `${these} against ${those} ${unit}: ${(figure / against).toFixed(2)}${target ? ` (${target})` : ""}`);
}
