import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { CommandError, runSubcommand } from "../tools/command";
import { type RunningSite, runSite } from "./tools/running-site";
import { storedRows } from "./tools/stored-rows";

const total = 2000;
const atOnce = 50;
const mostRounds = 5;

const headersOf = (visitor: number): Record<string, string> => ({
  "Content-Type": "application/json",
  // Locally a client may name its own address, which is how one machine plays many visitors.
  "CF-Connecting-IP": `2001:db8:${visitor.toString(16)}::1`,
});

/** The reference, if the enquiry was acknowledged. */
async function enquire({ url }: RunningSite, number: number): Promise<string | undefined> {
  const body = JSON.stringify({
    firstName: "Drill",
    lastName: "Nordmann",
    email: "drill@example.no",
    message: String(number),
  });
  try {
    const response = await fetch(`${url}/api/contact`, {
      method: "POST",
      headers: headersOf(number),
      body,
      signal: AbortSignal.timeout(20_000),
    });
    return ((await response.json()) as { reference?: string }).reference;
  } catch {
    return undefined;
  }
}

async function sendOversized(site: RunningSite, chunked: boolean): Promise<boolean> {
  const large = new Blob(Array(32).fill(new Uint8Array(1 << 20)));
  const init = {
    method: "POST",
    headers: headersOf(total + 1),
    body: chunked ? large.stream() : large,
    duplex: "half",
  };
  const { status } = await fetch(`${site.url}/api/contact`, init);
  const next = await enquire(site, 0);
  console.log(`32 MiB body${chunked ? ", chunked" : ""}: ${status}; the next enquiry ${next ? "was taken" : "failed"}`);
  return status === 413 && next !== undefined;
}

async function drillIn(folder: string): Promise<void> {
  writeFileSync(path.join(folder, ".dev.vars"), "MAIL_TO=desk@example.no\n");
  const acknowledged = new Map<number, string>();
  let site = await runSite(folder);
  let killed: Promise<void> | undefined;
  let unanswered = 0;

  try {
    for (let round = 1; acknowledged.size < total && round <= mostRounds; round++) {
      const waiting = Array.from({ length: total }, (_, number) => number).filter(
        (number) => !acknowledged.has(number),
      );
      const visitor = async (): Promise<void> => {
        while (waiting.length > 0 && !(round === 1 && killed)) {
          const number = waiting.shift() as number;
          const reference = await enquire(site, number);
          if (reference) acknowledged.set(number, reference);
          else unanswered++;
          if (acknowledged.size >= total / 2) killed ??= site.stop("SIGKILL", true);
        }
      };
      await Promise.all(Array.from({ length: atOnce }, visitor));
      if (round > 1) continue;
      await (killed ?? site.stop());
      console.log(`kill -9 with ${acknowledged.size} acknowledged and ${unanswered} unanswered`);
      site = await runSite(folder);
    }

    const refusedWell = [await sendOversized(site, false), await sendOversized(site, true)].every(Boolean);
    const rows = await storedRows(folder, "contact_submissions");
    const stored = new Set(rows.map(({ reference, message }) => `${message} ${reference}`));
    const lost = [...acknowledged].filter(([number, reference]) => !stored.has(`${number} ${reference}`)).length;
    const doubled = rows.length - new Set(rows.map(({ message }) => message)).size;
    console.log(
      `${acknowledged.size} of ${total} acknowledged, ${unanswered} sent again, ${rows.length} rows: ${lost} lost, ${doubled} doubled`,
    );
    if (lost > 0 || doubled > 0 || acknowledged.size < total || !refusedWell)
      throw new CommandError("The drill failed.");
  } finally {
    await site.stop();
  }
}

export async function drill(): Promise<void> {
  runSubcommand(["build"]);
  const folder = mkdtempSync(path.join(tmpdir(), "varde-drill-"));
  await drillIn(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
