import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { scratchContent } from "../../../test/tools/scratch-content";
import { compileContent } from "../compile";
import { pagesCmsConfig } from "./config";

// A model of how Pages CMS opens and saves a file, written from a reading of its source. The service itself is not run.

const { content, media } = parse(pagesCmsConfig());
const formOf = (name) => content.find((form) => form.name === name);

function startingValue(field) {
  if (field.localized) return {};
  if (field.list) return [];
  if (field.type === "object") return opened(field.fields, {});
  if (field.type === "date") return field.default ?? "2099-01-01";
  return field.type === "boolean" ? false : undefined;
}

/** Fails where the form would refuse the value. */
function checked(field, value) {
  if (field.list) return value.map((item) => checked({ ...field, list: false }, item));
  if (field.type === "object") return opened(field.fields, value);
  const types = field.localized ? Object.keys(value) : typeof value;
  const wanted = { number: "number", boolean: "boolean" }[field.type] ?? "string";
  expect([field.name, types]).toEqual([field.name, field.localized ? ["en", "no"] : wanted]);
  return value;
}

/** The form gives every field a value. It has no place for any other. */
function opened(fields, saved) {
  expect(fields.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(saved)));
  const valueFor = (field) => (field.name in saved ? checked(field, saved[field.name]) : startingValue(field));
  return Object.fromEntries(fields.map((field) => [field.name, valueFor(field)]));
}

function withoutEmpty(value) {
  if (typeof value !== "object") return value === "" ? undefined : value;
  const kept = Object.entries(value).flatMap(([key, item]) =>
    withoutEmpty(item) === undefined ? [] : [[key, withoutEmpty(item)]],
  );
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

/** It leaves empty values out of a Markdown file, and keeps them in a file with both languages. */
function saved(form, values) {
  const all = opened(form.fields, values);
  expect(form.fields.filter(({ name, required }) => required && withoutEmpty(all[name]) === undefined)).toEqual([]);
  if (form.i18n.scheme === "fields") return stringify(all);
  const { body, ...fields } = withoutEmpty(all);
  return `---\n${stringify(fields)}---\n${body}`;
}

function valuesIn(file) {
  const text = readFileSync(file, "utf8");
  if (!file.endsWith(".md")) return parse(text);
  const [, frontMatter, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(text);
  return { ...parse(frontMatter), body };
}

/** A switch that is off says what a missing one does. */
const built = async (root) => {
  const { en, no } = await compileContent({ root, drafts: "check" });
  return JSON.parse(JSON.stringify([en, no], (_, value) => (value === false ? undefined : value)));
};

test("opening and saving every file in its form changes nothing on the site", async () => {
  const root = scratchContent();
  const before = await built(root);
  for (const form of content) {
    const at = path.join(root, form.path);
    const ending = path.extname(form.filename?.template ?? form.path);
    const files = form.type === "file" ? [at] : readdirSync(at).filter((name) => name.endsWith(ending));
    expect(files).not.toEqual([]);
    for (const file of files.map((name) => path.resolve(at, name))) writeFileSync(file, saved(form, valuesIn(file)));
  }
  expect(await built(root)).toEqual(before);
});

test("a new article and a new person build, with an uploaded picture and a switch set in one language", async () => {
  const photo = `${media[0].output}/Skjermbilde på tur.png`;
  const article = (title, fields) =>
    saved(formOf("articles"), { title, summary: "Lesson # 1: a\nb", keywords: "a", body: `![A](${photo})`, ...fields });
  const root = scratchContent({
    [path.relative("/src/content", photo)]: await sharp({
      create: { width: 8, height: 5, channels: 3, background: "teal" },
    })
      .png()
      .toBuffer(),
    "articles/new.en.md": article("New", {
      date: "2020-06-05",
      featured: true,
      author: "per",
      image: { photo, alt: "A" },
    }),
    "articles/new.no.md": article("Ny", { image: { alt: "En" } }),
    "people/per.yaml": saved(formOf("people"), {
      name: "Per",
      role: { en: "Tester", no: "Prøver" },
      bio: { en: "", no: "" },
    }),
  });
  const [, no] = await built(root);
  expect(no.articles.find(({ id }) => id === "new")).toMatchObject({
    title: "Ny",
    summary: "Lesson # 1: a\nb",
    date: "2020-06-05",
    featured: true,
    image: { alt: "En" },
    author: { name: "Per", role: "Prøver" },
  });
});
