import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { scratchContent } from "../../test/tools/scratch-content";
import { compileContent } from "../content/compile";
import { launchProblems } from "../release/launch-problems";
import { readAnswer } from "./details";
import { newSite } from "./new-site";

const firm = { name: "Fløy", city: "Bergen", email: "post@floy.no", phone: "+47 55 00 11 22", domain: "floy.no" };
const otherThanTodo = (warnings) => warnings.filter(({ message }) => !message.includes("TODO"));
const companyIn = (root) => readFileSync(path.join(root, "src/content/company.yaml"), "utf8");

const typed = vi.hoisted(() => []);

/** As the prompts do: an empty line takes the default, and a refused one is asked for again. */
vi.mock("@inquirer/input", () => ({
  default: function ask(question) {
    const line = typed.shift() || question.default;
    return question.validate(line) === true ? line : ask(question);
  },
}));
vi.mock("@inquirer/confirm", () => ({
  default: (question) => ({ y: true, n: false })[typed.shift()] ?? question.default,
}));

function typing(...lines) {
  typed.splice(0, Infinity, ...lines);
  vi.spyOn(process, "stdin", "get").mockReturnValue({ isTTY: lines.length > 0 });
}

function committedContent() {
  const root = scratchContent();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    [...author, "commit", "-qm", "Start"],
  ])
    execFileSync("git", args, { cwd: root });
  return root;
}

test("it asks for what no flag gave, again after a mistake, and can leave the guidance out", async () => {
  const root = committedContent();
  const name = `#1: "Łukasz" & Weiß`;
  typing("Bergen", "post@floy.no", "55 00 11 22", firm.phone, "floy.no", "", "n", "y");
  await newSite(root, { name });

  const { en, sources, warnings } = await compileContent({ root, drafts: "check" });
  expect(en.company).toMatchObject({ name, phone: firm.phone, origin: "https://floy.no", address: { city: "Bergen" } });
  expect(Object.keys(en.pages).sort()).toEqual(["contact", "contact-sent", "home", "search", "services"]);
  expect([en.services.length, en.guides.length, otherThanTodo(warnings)]).toEqual([1, 0, []]);
  expect(existsSync(path.join(root, "src/content/logo.svg"))).toBe(false);
  expect(
    launchProblems(sources, {})
      .map(({ field }) => field)
      .sort(),
  ).toEqual([
    "address.postalCode",
    "address.street",
    "companyForm.en",
    "companyForm.no",
    "organisationNumber",
    "sections.0.evidence",
    "vars.MAIL_FROM",
    "vars.MAIL_TO",
  ]);
});

test("with --yes it keeps the guidance, without its links to the sample's services", async () => {
  const root = committedContent();
  await newSite(root, { ...firm, yes: true });
  const { en, warnings } = await compileContent({ root, drafts: "check" });
  expect(Object.keys(en.pages)).toEqual(expect.arrayContaining(["incident", "compliance", "compliance-check"]));
  expect(en.guides.map(({ sections }) => sections.filter(({ law }) => law).length)).toEqual([1, 1]);
  expect([en.pages.home.sections[0].shortcuts.length, otherThanTodo(warnings)]).toEqual([3, []]);
});

test("a site in English alone is written plainly, and its links have no prefix", async () => {
  const root = committedContent();
  await newSite(root, { ...firm, languages: " EN ", yes: true });
  expect(companyIn(root)).toMatch(/^languages: \[ ?en ?\]\ntagline: Cybersecurity consultancy, Bergen$/m);
  expect(readdirSync(path.join(root, "src/content/documents"))).toEqual(["privacy-policy.en.md"]);
  const { en, no } = await compileContent({ root, drafts: "check" });
  expect([en.documents[0].onlyIn, no]).toEqual([undefined, en]);
});

test.each([
  ["a no", { ...firm, languages: "no" }, ["y", ""], "Nothing was changed."],
  ["a script that could not answer", firm, [], "--yes"],
  ["another language", { ...firm, languages: "sv", yes: true }, [], "--languages must be no, en or en,no"],
  ["a missing flag", { ...firm, city: undefined, yes: true }, [], "--city is missing"],
  ["a wrong flag", { ...firm, phone: "55001122", yes: true }, [], "--phone must be written with its country code"],
])("%s changes nothing", async (_, options, lines, message) => {
  const root = committedContent();
  const before = companyIn(root);
  typing(...lines);
  await expect(newSite(root, options)).rejects.toThrow(message);
  expect(companyIn(root)).toBe(before);
});

test("it refuses to delete what git does not have", async () => {
  const root = committedContent();
  writeFileSync(path.join(root, "src/content/notes.txt"), "Mine");
  await expect(newSite(root, { ...firm, yes: true })).rejects.toThrow(/Commit.*notes\.txt/s);
  await expect(newSite(scratchContent(), { ...firm, yes: true })).rejects.toThrow("git init");
});

test.each([
  ["floy.no", { value: "https://floy.no" }],
  [" HTTPS://www.Floy.no/ ", { value: "https://www.floy.no" }],
  ["blåbær.no", { value: "https://xn--blbr-roah.no" }],
  ...["floy.no/om-oss", "post@floy.no", "floy", "", "fl oy.no"].map((typed) => [
    typed,
    { mistake: expect.stringContaining("domain alone") },
  ]),
])("the domain %j gives %j", (typed, answer) => expect(readAnswer("domain", typed)).toEqual(answer));
