import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { send } from "../../../test/worker/client";

/** The site's files, with this as each page's only section. */
const showing = (section) => ({
  async fetch(url) {
    const file = await (await env.ASSETS.fetch(url)).json();
    file.route.entry.sections = [section];
    return Response.json(file);
  },
});

test.each(["cards", "rows", "links", "featured"])(
  "as %s, a list marks the language of an untranslated page",
  async (style) => {
    const items = [{ href: "/news/tilsyn", title: "Tilsyn", text: "Om tilsyn", lang: "nb", more: "Read more" }];
    const ASSETS = showing({ type: "list", title: "News", style, items });
    // With a parameter that it reads, the page is not cached.
    const { text } = await send("/contact?from=/", { bindings: { ASSETS } });
    expect(text).toMatch(/ lang="nb"[^>]*>(<[^/][^>]*>)*Tilsyn/);
  },
);
