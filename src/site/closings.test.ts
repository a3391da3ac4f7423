import { expect, test, vi } from "vitest";
import { send } from "../../test/worker/client";
import { stringsIn } from "../i18n/strings";
import { siteIn } from "./site";

test("a vacancy closes everywhere when its last day ends, cached pages too", async () => {
  const job = siteIn("en").jobs.find(({ closesAt }) => closesAt);
  const path = `/careers/${job.id}`;
  vi.useFakeTimers({ toFake: ["Date"] });

  async function seenAt(instant) {
    vi.setSystemTime(instant);
    const lists = ["/careers", "/no/careers", "/sitemap.xml", `/search?q=${encodeURIComponent(job.title)}`];
    for (const url of [path, ...lists]) await send(url);
    const page = await send(path);
    return {
      listed: await Promise.all(lists.map(async (url) => (await send(url)).text.includes(path))),
      saysClosed: page.text.includes(stringsIn("en").careers.closed()),
      isIndexed: !page.text.includes('content="noindex"'),
      etag: page.headers.get("ETag"),
    };
  }

  const before = await seenAt(job.closesAt - 1);
  expect(before).toEqual({ listed: Array(4).fill(true), saysClosed: false, isIndexed: true, etag: expect.any(String) });
  const after = await seenAt(job.closesAt);
  expect(after).toEqual({ listed: Array(4).fill(false), saysClosed: true, isIndexed: false, etag: expect.any(String) });
  expect((await send(path, { headers: { "If-None-Match": before.etag } })).status).toBe(200);
});

test("the home page stops offering jobs when the last one closes", async () => {
  const last = Math.max(...siteIn("en").jobs.map(({ closesAt }) => closesAt));
  vi.useFakeTimers({ toFake: ["Date"] });
  const offersJobs = [];
  for (const instant of [last - 1, last]) {
    vi.setSystemTime(instant);
    offersJobs.push((await send("/")).text.includes('id="careers"'));
  }
  expect(offersJobs).toEqual([true, false]);
});
