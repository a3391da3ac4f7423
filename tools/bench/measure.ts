import { once } from "node:events";
import { get, type IncomingHttpHeaders } from "node:http";
import { connect } from "node:net";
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

export interface HomePage {
  headers: IncomingHttpHeaders;
  body: Buffer;
  firstByteMs: number;
  lastByteMs: number;
}

/** Timed from the moment that the request has been sent. The first byte is the body's, not the status line's. */
export async function fetchHome({ port }: Running): Promise<HomePage> {
  const request = get({ host: "127.0.0.1", port, agent: false, headers: { Host: "site.test" } });
  await once(request, "finish");
  const sent = performance.now();
  const [response] = await once(request, "response");
  if (response.statusCode !== 200) throw new Error(`The home page answered ${response.statusCode}`);
  const chunks: Buffer[] = [];
  let firstByteMs = 0;
  for await (const chunk of response) {
    firstByteMs ||= performance.now() - sent;
    chunks.push(chunk);
  }
  const { connection: _, ...headers } = response.headers;
  return { headers, body: Buffer.concat(chunks), firstByteMs, lastByteMs: performance.now() - sent };
}

/** Takes each measurement once a round, starting with another each time, so that drift falls on all alike. */
export async function interleaved<Name extends string, Result>(
  rounds: number,
  measurements: Record<Name, () => Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(measurements) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)])
      results[name].push(await measurements[name]());
  }
  return results;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const ratios = (these: number[], those: number[]): number[] =>
  these.map((value, round) => value / (those[round] ?? Number.NaN));

export function report(label: string, figure: number[] | string, unit = "", digits = 2): void {
  const text =
    typeof figure === "string"
      ? figure
      : `${median(figure).toFixed(digits)}${unit} (${Math.min(...figure).toFixed(digits)}–${Math.max(...figure).toFixed(digits)})`;
  console.log(`  ${label.padEnd(58)} ${text}`);
}
