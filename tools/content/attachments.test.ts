import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { articleFile, scratchContent } from "../../test/tools/scratch-content";
import { inSite } from "../paths";
import { compileContent } from "./compile";

const build = (files) => compileContent({ root: scratchContent(files), drafts: "ignore" });
const diagram = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5"/>';

test("a file in public that only a draft or a waiting article links to stops the build", async () => {
  const { en } = await build();
  const links = `[a](/poc.zip) ![b](/flow.svg) [c](${en.company.origin}/full.pdf) [d](/shared.pdf) [e](/licences.txt)`;
  const { problems } = await build({
    "articles/draft.en.md": articleFile({ draft: true }, links),
    "articles/waiting.en.md": articleFile({ date: "2099-01-01" }, "[a](/files/på.pdf)"),
    "articles/out.en.md": articleFile({}, "[a](/shared.pdf)"),
    "../../public/flow.svg": diagram,
    ...Object.fromEntries(
      ["poc.zip", "full.pdf", "shared.pdf", "unlinked.pdf", "files/på.pdf".normalize("NFD")].map((name) => [
        `../../public/${name}`,
        "",
      ]),
    ),
  }).catch((error) => error);
  expect(new Set(problems.map(({ file }) => file.normalize()))).toEqual(
    new Set(["public/poc.zip", "public/flow.svg", "public/full.pdf", "public/files/på.pdf"]),
  );
  expect(problems[0].message).toContain("Move it to src/content/files");
});

test("an attachment or a picture is published with the text that links to it, and no sooner", async () => {
  const root = scratchContent({
    "articles/draft.en.md": articleFile({ draft: true }, "[a](own-draft.pdf) ![b](own-draft.svg)"),
    "articles/waiting.en.md": articleFile({ date: "2099-01-01", image: { photo: "own-waiting.svg", alt: "A" } }),
    "articles/out.en.md": articleFile({}, "[a](/files/Own%20list.CSV) [b](../files/Own list.CSV) ![c](own-out.svg)"),
    "files/own-draft.pdf": "%PDF",
    "files/Own list.CSV": "a;b",
    ...Object.fromEntries(["draft", "waiting", "out"].map((name) => [`photos/own-${name}.svg`, diagram])),
  });
  vi.stubEnv("VARDE_SITE", root);
  const { no } = await compileContent({ root, drafts: "ignore", publishes: true });

  const [list, picture, ...others] = readdirSync(inSite("public/media")).filter((name) => name.includes("own-"));
  expect([readFileSync(inSite("public/media", list), "utf8"), others]).toEqual(["a;b", []]);
  const { html } = no.articles.find(({ id }) => id === "out").body;
  expect(html.match(/(?<=="\/media\/)[^"]+/g)).toEqual([list, list, picture]);
});

test("a file that Cloudflare would refuse is named by the check", async () => {
  const limit = 25 * 2 ** 20;
  const { problems } = await build({
    "articles/big.en.md": articleFile({}, "[a](fits.zip) [b](big.zip)"),
    "files/fits.zip": Buffer.alloc(limit),
    "files/big.zip": Buffer.alloc(limit + 1),
    "../../public/talk.mp4": Buffer.alloc(limit + 1),
  }).catch((error) => error);
  expect(new Set(problems.map(({ file, message }) => `${file} ${message.split(",")[0]}`))).toEqual(
    new Set(["public/talk.mp4 is over 25 MiB", "src/content/articles/big.en.md big.zip is over 25 MiB"]),
  );
});
