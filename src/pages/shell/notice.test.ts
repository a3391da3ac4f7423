import { expect, test, vi } from "vitest";
import { send } from "../../../test/worker/client";

// The fixture's notice has 5 June 2020 as its last day.
const midnightInOslo = Date.parse("2020-06-05T22:00:00Z");

test("the notice stands on every page until its last day ends, and then leaves cached pages too", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const paths = ["/", "/no/faq", "/nothing"];

  async function noticesAt(instant) {
    vi.setSystemTime(instant);
    for (const path of paths) await send(path);
    const pages = await Promise.all(paths.map((path) => send(path)));
    const links = pages.map(({ text }) => text.match(/<aside[^>]*site-notice.*?href="([^"]+)"/)?.[1]);
    return { links, etag: pages[0].headers.get("ETag") };
  }

  const before = await noticesAt(midnightInOslo - 1);
  expect(before).toEqual({ links: ["/contact", "/no/contact", "/contact"], etag: expect.any(String) });
  expect((await noticesAt(midnightInOslo)).links).toEqual([undefined, undefined, undefined]);
  expect((await send("/", { headers: { "If-None-Match": before.etag } })).status).toBe(200);
});
