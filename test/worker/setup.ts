import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import fc from "fast-check";
import { afterEach, beforeEach, vi } from "vitest";

fc.configureGlobal({ seed: 20_231_001, numRuns: 100 });

await applyD1Migrations(env.DB, env.MIGRATIONS);

beforeEach(async () => {
  await env.DB.batch(
    ["contact_submissions", "subscribers", "outbox", "mail_log", "erasures", "deleted_leads"].map((table) =>
      env.DB.prepare(`DELETE FROM ${table}`),
    ),
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
