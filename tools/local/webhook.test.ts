import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { runSite } from "../test/running-site";

const secret = `whsec_${btoa("a key of twenty-four bytes")}`;

test("a lead reaches a receiver that redirects at first: once, signed, whole and under the same id", async () => {
  const tries = [];
  const receiver = createServer(async (request, response) => {
    tries.push({ url: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(tries.length === 1 ? 307 : 204, { Location: "/elsewhere" }).end();
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(path.join(tmpdir(), "varde-webhook-"));
  const url = `http://127.0.0.1:${receiver.address().port}/leads`;
  writeFileSync(path.join(folder, ".dev.vars"), `LEAD_WEBHOOK_URL=${url}\nLEAD_WEBHOOK_SECRET=${secret}\n`);
  const site = await runSite(folder);
  onTestFinished(async () => {
    await site.stop();
    receiver.close();
    rmSync(folder, { recursive: true });
  });

  const fields = { firstName: "Åse", lastName: "Ø", email: "ase@example.no", message: 'Hei "der"\n🔒 C:\\new' };
  const headers = { "Content-Type": "application/json" };
  const sent = await fetch(`${site.url}/api/contact`, { method: "POST", headers, body: JSON.stringify(fields) });
  const { reference } = await sent.json();
  await expect.poll(site.output, { timeout: 15_000 }).toContain("HTTP_307");
  for (const minutes of [5, 10])
    await fetch(`${site.url}/cdn-cgi/handler/scheduled?time=${Date.now() + minutes * 60_000}`);

  expect(tries.map(({ url, headers }) => [url, headers["webhook-id"]])).toEqual(
    Array(2).fill(["/leads", `msg_${reference}`]),
  );
  const empty = { phone: null, company: null, link: null, attachment: null, sourcePage: null, campaign: null };
  expect(new Webhook(secret).verify(tries[1].body, tries[1].headers)).toEqual({
    type: "enquiry.created",
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: { reference, ...fields, ...empty, topic: "general", language: "en" },
  });
});
