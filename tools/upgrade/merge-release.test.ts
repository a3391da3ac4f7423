// A small project stands in for this one, so that a release can be anything. Git and npm are real.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse } from "@decimalturn/toml-patch";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { inProject } from "../paths";
import { mergeConfig } from "./merge-config";
import { mergeRelease } from "./merge-release";

const config = readFileSync(inProject("wrangler.toml"), "utf8")
  .replace(/^database_id = .*\n/gm, "")
  .replace(/^MAIL_TO = .*/m, 'MAIL_TO = ""');
const lines = (word) => Array.from({ length: 20 }, (_, index) => `${word} ${index}\n`).join("");
const changelog = (version) => `## ${version}\n\n### To upgrade\n\nStep of ${version}.\n\n### New\n\nMuch.\n\n`;
const manifest = { name: "site", scripts: { upgrade: "node upgrade.cjs" } };

const firmsConfig = config
  .replace('MAIL_TO = ""', '# Kari reads these.\nMAIL_TO = "post@firm.test"')
  .replace('migrations_dir = "migrations"', '$&\ndatabase_id = "ours"');
const releasesConfig = config
  .replace('MAIL_TO = ""', '$&\nMAIL_COPY = ""')
  .replace('migrations_dir = "migrations"', 'migrations_dir = "sql"')
  .replace("[triggers]", '[[kv_namespaces]]\nbinding = "KV"\n\n$&');

function repository(folder) {
  const git = (...args) => execFileSync("git", args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
  /** A file that is `null` is deleted. */
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      if (text === null) rmSync(path.join(folder, name));
      else writeFileSync(path.join(folder, name), text);
    }
  }
  function commit(files = {}) {
    write(files);
    git("add", "-A");
    git("commit", "-mA");
  }
  return { folder, git, write, commit, read: (name) => readFileSync(path.join(folder, name), "utf8") };
}

let upstream: ReturnType<typeof repository>;
let firm: ReturnType<typeof repository>;
let printed: () => string;

beforeEach(() => {
  const folder = mkdtempSync(path.join(tmpdir(), "varde-merge-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "gitconfig"), "[user]\nname = Test\nemail = test@example.com");
  vi.stubEnv("GIT_CONFIG_GLOBAL", path.join(folder, "gitconfig"));
  vi.stubEnv("npm_config_offline", "true");
  const log = vi.spyOn(console, "log");
  printed = () => log.mock.calls.join("\n");

  [upstream, firm] = ["upstream", "firm"].map((name) => repository(path.join(folder, name)));
  repository(folder).git("init", "upstream");
  upstream.commit({
    ".gitignore": "node_modules",
    "package.json": JSON.stringify(manifest),
    "upgrade.cjs": "",
    "CHANGELOG.md": changelog("1.0"),
    "wrangler.toml": config,
    "src/app.ts": "old code",
    "src/content/company.yaml": "name: Varde",
    "src/content/sample.md": "A sample",
    "src/content/privacy.md": lines("Privacy"),
    "public/robots.txt": "old",
  });
  repository(folder).git("clone", "--origin=varde", "upstream", "firm");
  firm.commit({
    "wrangler.toml": firmsConfig,
    "src/content/company.yaml": "name: Blåklokke",
    "src/content/sample.md": null,
    "src/content/privacy.md": `${lines("Privacy")}Ours\n`,
  });
});

test("a release brings its code and settings but none of its content, and its own code rewrites the firm's", () => {
  upstream.write({
    "package.json": JSON.stringify({ ...manifest, dependencies: { word: "file:word" } }),
    "word/package.json": '{ "name": "word", "version": "1.0.0" }',
    "word/index.js": 'module.exports = "\\nformat: 3"',
  });
  execFileSync("npm", ["install", "--package-lock-only"], { cwd: upstream.folder });
  upstream.commit({
    "upgrade.cjs": 'require("fs").appendFileSync("src/content/company.yaml", require("word"))',
    "CHANGELOG.md": changelog("3.0") + changelog("2.0") + changelog("1.0").replace("1.0.", "1.0, reworded."),
    "wrangler.toml": releasesConfig,
    "src/app.ts": "new code",
    "src/content/company.yaml": "name: Varde AS",
    "src/content/sample.md": "A better sample",
    "src/content/new-sample.md": "A new sample",
    "src/content/privacy.md": null,
    "tools/starter/privacy.md": lines("Privacy"),
    "public/robots.txt": "new",
  });
  const head = firm.git("rev-parse", "HEAD");
  mergeRelease("varde", firm.folder);

  expect(firm.git("status", "--short", "src/content", "public")).toBe("M src/content/company.yaml");
  expect(firm.read("src/content/company.yaml")).toBe("name: Blåklokke\nformat: 3");
  expect([firm.read("src/app.ts"), firm.read("tools/starter/privacy.md")]).toEqual(["new code", lines("Privacy")]);
  expect(parse(firm.read("wrangler.toml"))).toMatchObject({
    vars: { MAIL_TO: "post@firm.test", MAIL_COPY: "" },
    d1_databases: [{ database_id: "ours", migrations_dir: "sql" }],
    kv_namespaces: [{ binding: "KV" }],
  });
  expect(firm.read("wrangler.toml")).toContain("# Kari reads these.");
  expect(printed().match(/Step of .*|Much/g)).toEqual(["Step of 2.0.", "Step of 3.0."]);
  expect(firm.git("rev-parse", "HEAD")).toBe(head);
});

test("once committed, a release is not merged again, and the next one brings no sample back", () => {
  upstream.commit({ "src/content/new-sample.md": "A new sample" });
  mergeRelease(`file://${upstream.folder}`, path.join(firm.folder, "src"));
  firm.commit();
  mergeRelease("../upstream", firm.folder);
  expect(printed()).toContain("newest release already");

  upstream.commit({ "src/content/new-sample.md": "Reworded", "src/app.ts": "newer code" });
  mergeRelease("varde", firm.folder);
  expect(firm.git("status", "--short")).toBe("M  src/app.ts");
});

test("a conflict in code is named, and the content is not rewritten by half-merged code", () => {
  firm.commit({ "src/app.ts": "our code" });
  upstream.commit({ "src/app.ts": "new code", "upgrade.cjs": 'require("fs").writeFileSync("ran", "")' });
  expect(() => mergeRelease("varde", firm.folder)).toThrow(/both changed.*\n {2}src\/app\.ts$/s);
  expect(existsSync(path.join(firm.folder, "ran"))).toBe(false);
  firm.git("reset", "--hard");
  expect(firm.git("status", "--short")).toBe("");
});

test.each([
  ["src/content/company.yaml", "varde", { "src/content/company.yaml": "name: Typed just now" }],
  ["src/content/unsaved.md", "varde", { "src/content/unsaved.md": "" }],
  ["git fetch failed", "no-such-remote", {}],
  ["git fetch failed", "--all", {}],
])("it refuses, and names %j", (reason, from, files) => {
  upstream.commit({ "src/app.ts": "new code" });
  firm.write(files);
  expect(() => mergeRelease(from, firm.folder)).toThrow(reason);
  expect(firm.read("src/app.ts")).toBe("old code");
});

test("a copy without history is told how to get one, and that works", () => {
  const copied = upstream.git("rev-parse", "HEAD");
  upstream.commit({ "src/app.ts": "new code" });
  firm.git("checkout", "--orphan", "copy");
  firm.commit();
  expect(() => mergeRelease("varde", firm.folder)).toThrow("--strategy=ours --allow-unrelated-histories");
  firm.git("merge", "--strategy=ours", "--allow-unrelated-histories", copied);
  mergeRelease("varde", firm.folder);
  expect(firm.git("status", "--short")).toBe("M  src/app.ts");
});

test.each([
  ["both changed it", "a = 1", "a = 2", "a = 3", { a: 2 }],
  ["the firm deleted it", "a = 1\nb = 1", "b = 1", "a = 3\nb = 2", { b: 2 }],
  ["the release deleted it", "a = 1\nb = 1", "a = 1\nb = 2", "b = 1", { b: 2 }],
  ["both added a table", "", "[t]\na = 1", "[t]\nb = 2", { t: { a: 1, b: 2 } }],
  ["the firm has routes", "", 'routes = [{ pattern = "a" }]', "routes = []", { routes: [{ pattern: "a" }] }],
  [
    "the release put a binding first",
    '[[r]]\nname = "A"\nn = 1',
    '[[r]]\nname = "A"\nn = 2',
    '[[r]]\nname = "B"\nn = 1\n[[r]]\nname = "A"\nn = 1',
    {
      r: [
        { name: "A", n: 2 },
        { name: "B", n: 1 },
      ],
    },
  ],
])("a setting is the firm's only if the firm changed it: %s", (_, ancestor, ours, theirs, merged) => {
  expect(parse(mergeConfig(ancestor, ours, theirs))).toEqual(merged);
});
