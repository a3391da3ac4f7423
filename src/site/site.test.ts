import { expect, test } from "vitest";
import { siteIn, topicsOf } from "./site";

test("an application that comes after its job has closed keeps its topic", () => {
  const site = { ...siteIn("en"), closedJobs: [{ id: "night-porter", title: "Night porter" }] };
  expect(topicsOf(site).map(({ id }) => id)).toContain("night-porter");
});
