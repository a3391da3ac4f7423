import { env } from "cloudflare:workers";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { expect, test } from "vitest";
import { recordLogs } from "../../test/worker/faults";
import { logError } from "./log";

test.each([
  ["a bug", () => [][0].title, /reading 'title'/],
  ["a query", () => drizzle(env.DB).run(sql`select ${"hemmelig"} from lost`), /no such table: lost/],
  ["a bound value", () => env.DB.prepare("select ?").bind(new URL("https://a.test/hemmelig")), /withheld/],
  ["a parser", () => JSON.parse("hemmelig"), /withheld/],
  ["a mail", () => Promise.reject(new Error("No route to <hemmelig@a.no> now")), /^No route to \[withheld] now$/],
  ["a fetch", () => Promise.reject(new Error("Cannot load https://a.test/hemmelig")), /^Cannot load/],
])("the log of %s says what failed and where, and nothing that a visitor sent", async (_, fail, message) => {
  const lines = recordLogs();
  try {
    await fail();
  } catch (error) {
    logError("test.failed", error);
  }
  expect(JSON.parse(lines[0])).toMatchObject({
    message: expect.stringMatching(message),
    at: expect.arrayContaining([expect.stringMatching(/:\d+:\d+/)]),
  });
  expect(lines[0]).not.toContain("hemmelig");
});
