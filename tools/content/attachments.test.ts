import { readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { inSite } from "../paths";
import { inspectPicture } from "../pictures/pictures";
import { articleFile, scratchContent } from "../test/scratch-content";
import { compileContent } from "./compile";

const build = (files) => compileContent({ root: scratchContent(files), drafts: "ignore", makePicture: inspectPicture });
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

test("a file in src/content/files is published with the text that links to it, and no sooner", async () => {
  const { no } = await build({
    "articles/draft.en.md": articleFile({ draft: true }, "[a](attached-secret.pdf)"),
    "articles/out.en.md": articleFile({}, "[a](/files/Attached%20list.CSV) [b](../files/Attached list.CSV)"),
    "files/attached-secret.pdf": "%PDF",
    "files/Attached list.CSV": "a;b",
  });
  const names = readdirSync(inSite("public/media")).filter((name) => name.startsWith("attached-"));
  onTestFinished(() => rmSync(inSite("public/media", names[0])));
  expect(names.map((name) => readFileSync(inSite("public/media", name), "utf8"))).toEqual(["a;b"]);
  const { html } = no.articles.find(({ id }) => id === "out").body;
  expect(html.match(/(?<=href=")[^"]+/g)).toEqual(Array(2).fill(`/media/${names[0]}`));
});
