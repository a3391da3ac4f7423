import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";
import { anchorsOf } from "./anchors";

const site = wholeSiteIn("en");
const oneOfEachKind = new Map([...site.routes.values()].map((route) => [route.kind, route]));

test("each id that content may link to is on its page", async () => {
  const linked = [...oneOfEachKind.values()].filter((route) => anchorsOf(site, route).length > 0);
  expect(linked).not.toEqual([]);
  for (const route of linked) {
    const { text } = await send(route.path);
    const missing = anchorsOf(site, route).filter((id) => !text.includes(` id="${id}"`));
    expect(missing, route.path).toEqual([]);
  }
});
