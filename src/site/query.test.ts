import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { readQuery } from "./query";
import { siteIn } from "./site";

const read = (search) => [...readQuery(new URLSearchParams(search), { tz: 4 })].map((pair) => pair.join("="));

test.each([
  ["tz=Oslo&other=1&constructor=2", ["tz=Oslo"]],
  ["tz=a&amp;tz=b&amp;amp;tz=c", ["tz=a", "tz=b", "tz=c"]],
  ["tz=😀😀😀😀", ["tz=😀😀😀😀"]],
  ["tz=+++Oslo+++", ["tz=Oslo"]],
  ["tz=Oslofjord", ["tz=Oslo…"]],
])("%s is read as %j", (search, expected) => {
  expect(read(search)).toEqual(expected);
});

test("no page sees more of a parameter than its limit", async () => {
  const readers = [...siteIn("en").routes.values()].filter(({ reads }) => reads);
  expect(readers).not.toHaveLength(0);
  for (const { path, reads } of readers) {
    const query = new URLSearchParams(
      Object.entries(reads).map(([name, limit]) => [name, `${"1".repeat(limit)}beyond`]),
    );
    const { status, text } = await send(`${path}?${query}`);
    // The news has no page past its last.
    const expected = path === "/news" ? 404 : 200;
    expect([path, status, text.includes("1beyond"), text.endsWith("</html>")]).toEqual([path, expected, false, true]);
  }
});
