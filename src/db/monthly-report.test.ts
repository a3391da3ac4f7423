import { env } from "cloudflare:workers";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { expect, test } from "vitest";
import { rowsOf, seed } from "../../test/worker/client";
import { eraseEnquiries } from "../enquiries/erase";

const db = drizzle(env.DB);
const created_at = "2026-06-05T08:00:00.000Z";
const after = (minutes) => new Date(Date.parse(created_at) + minutes * 60_000).toISOString();
const lines = async () => (await rowsOf("monthly_report")).map((row) => Object.values(row).map(String).join(" "));

test("a month's leads are counted by topic, page and campaign, with the median reply, and once erased by topic alone", async () => {
  const rows = [
    { topic: "a", source_page: "/a?q=hemmelig", campaign: "HØST / MALMÖ fair", replied_at: after(10) },
    { topic: "a", source_page: "/a#contact", campaign: "Høst / Malmö FAIR", replied_at: after(30) },
    { topic: "a", replied_at: after(600), status: "closed" },
    { topic: "b" },
    { topic: "job", kind: "application", replied_at: after(5000) },
    { topic: "a", status: "spam", replied_at: after(1) },
    { topic: "b", created_at: "2026-05-31T10:00:00.000Z" },
  ];
  for (const row of rows) await seed({ created_at, ...row });
  const expected = [
    "2026-06 applications null 1 1 5000",
    "2026-06 campaign null 2 1 600",
    "2026-06 campaign høst / malmö fair 2 2 20",
    "2026-06 leads null 4 3 30",
    "2026-06 page null 2 1 600",
    "2026-06 page /a 2 2 20",
    "2026-06 topic a 3 3 30",
    "2026-06 topic b 1 0 null",
    "2026-05 campaign null 1 0 null",
    "2026-05 leads null 1 0 null",
    "2026-05 page null 1 0 null",
    "2026-05 topic b 1 0 null",
  ];
  expect(await lines()).toEqual(expected);

  const references = (await rowsOf()).map(({ reference }) => reference);
  expect(await eraseEnquiries(db, sql`true`)).toBe(rows.length);
  const lasting = (all) => all.filter((line) => !/ (page|campaign) /.test(line));
  expect(lasting(await lines())).toEqual(lasting(expected));
  expect((await rowsOf("erasures")).map(({ key }) => key).sort()).toEqual(references.sort());
  expect(JSON.stringify(await rowsOf("deleted_leads"))).not.toMatch(/ola|nordmann|hemmelig|hei|fair|\/a/i);
});
