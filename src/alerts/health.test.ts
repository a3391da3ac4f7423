import { expect, test } from "vitest";
import { seed, send } from "../../test/worker/client";
import { deadDatabase, testMailer } from "../../test/worker/faults";

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

async function health(bindings) {
  const answer = await send("/api/health", { bindings });
  return { code: answer.status, ...answer.json() };
}

test("it fails only when a mail to a configured recipient is over an hour late", async () => {
  const { bindings } = testMailer();
  await seed({ created_at: minutesAgo(59) });
  await seed({ created_at: minutesAgo(600), status: "spam" });
  await seed({ created_at: minutesAgo(600), notified_at: minutesAgo(599) });
  expect(await health(bindings)).toEqual({ code: 200, status: "ok", database: "ok", mail: "ok" });

  await seed({ created_at: minutesAgo(61) });
  expect(await health(bindings)).toEqual({ code: 503, status: "failing", database: "ok", mail: "late" });
  expect(await health({})).toEqual({ code: 200, status: "ok", database: "ok", mail: "no recipient" });
});

test("it fails when D1 cannot be read", async () => {
  expect(await health({ DB: deadDatabase })).toEqual({
    code: 503,
    status: "failing",
    database: "unreadable",
    mail: "unknown",
  });
});
