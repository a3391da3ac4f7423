import { readFileSync } from "node:fs";
import { type Document, isMap, isNode, isScalar, isSeq, parse, visit, YAMLMap } from "yaml";
import type { Language } from "../../../src/i18n/languages";
import { inProject } from "../../paths";

export type Fields = Record<string, unknown>;

const words: Record<string, Fields> = parse(readFileSync(inProject("tools/upgrade/to-sections/words.yaml"), "utf8"));

/** A section is easier to scan with its settings first, and then its words. */
const firstFields = ["id", "of", "count", "style", "layout", "tone", "eyebrow", "title", "lead"];

const plainValueOf = (value: unknown): unknown => (isNode(value) ? value.toJSON() : value);

/** Plain text, written so that Markdown shows it as it is. */
const escaped = (text: string): string =>
  text.replace(/[*_`~<[\]]|&(?=#?\w+;)|^[#>+-]|(?<=^\d+)[.)](?= )|\\/gm, (sign) =>
    sign === "\\" ? "&#92;" : `\\${sign}`,
  );

/**
 * One file of a page with fixed fields, while those are moved into sections. The nodes themselves move, so a text keeps
 * its quotes and the comments inside it. A comment above a field that is taken apart goes above the next section.
 */
export class OldPage {
  private readonly sections: unknown[] = [];
  private comments: string[] = [];

  constructor(
    private readonly document: Document,
    /** The fields of all the entry's files, as a pair of Markdown files must get the same list of sections. */
    private readonly known: Fields,
    /** Of a Markdown file, which has its texts in that language alone. */
    private readonly language?: Language,
  ) {}

  has(name: string): boolean {
    return !["", "false", "null", undefined].includes(this.known[name] as string) && String(this.known[name]) !== "";
  }

  word(name: string): unknown {
    return this.language ? words[name]?.[this.language] : { ...words[name] };
  }

  /** A field that also stays where it is. */
  copy(name: string): unknown {
    return plainValueOf(this.document.get(name, true));
  }

  set(name: string, value: unknown): void {
    if (value !== undefined) this.document.set(name, this.document.createNode(value));
  }

  take(name: string): unknown {
    const { contents } = this.document;
    const pair = isMap(contents) ? contents.items.find(({ key }) => String(key) === name) : undefined;
    if (!pair) return undefined;
    this.keepCommentsOf(pair.key);
    this.document.delete(name);
    return this.has(name) ? pair.value : undefined;
  }

  /** The fields of a map, some under new names. */
  fieldsOf(node: unknown, renamed: Record<string, string> = {}): Fields {
    if (!isMap(node)) return {};
    for (const part of [node, ...node.items.map(({ key }) => key)]) this.keepCommentsOf(part);
    return Object.fromEntries(node.items.map(({ key, value }) => [renamed[String(key)] ?? String(key), value]));
  }

  open(name: string, renamed?: Record<string, string>): Fields {
    return this.fieldsOf(this.take(name), renamed);
  }

  /** Each item of a list, made anew from its fields. */
  each<Item>(list: unknown, make: (fields: Fields, item: unknown) => Item, renamed?: Record<string, string>): Item[] {
    this.keepCommentsOf(list);
    return isSeq(list) ? list.items.map((item) => make(this.fieldsOf(item, renamed), item)) : [];
  }

  /** A name that was written once, as a text in each language. */
  asText(term: unknown): unknown {
    return isScalar(term) && !this.language ? { en: term.value, no: term.value } : term;
  }

  /** Plain texts, as the paragraphs of one in Markdown. */
  asMarkdown(texts: unknown): Fields {
    const paragraphs = [plainValueOf(texts)].flat() as Record<Language, string>[];
    const inLanguage = (language: Language): string => paragraphs.map((text) => escaped(text[language])).join("\n\n");
    return { en: inLanguage("en"), no: inLanguage("no") };
  }

  add(type: string, ...fields: Fields[]): void {
    const inOrder = Object.fromEntries(firstFields.map((name) => [name, undefined]));
    const all = Object.assign({ type }, inOrder, ...fields);
    const section = this.document.createNode(all, { aliasDuplicateObjects: false });
    section.commentBefore = this.comments.join("\n") || null;
    section.spaceBefore = this.sections.length > 0;
    this.comments = [];
    this.sections.push(section);
  }

  /** Makes a section of the field, if the page has it. */
  move(name: string, type: string, fields: Fields = {}, renamed: Record<string, string> = {}): void {
    const old = this.open(name, renamed);
    if (!this.has(name)) return;
    for (const item of isSeq(old.items) ? old.items.items : [])
      for (const { key } of item instanceof YAMLMap ? item.items : [])
        if (isScalar(key)) key.value = renamed[String(key.value)] ?? key.value;
    this.add(type, old, fields);
  }

  finish(): void {
    const key = this.document.createNode("sections");
    key.spaceBefore = true;
    key.commentBefore = this.comments.join("\n") || null;
    const sections = this.document.createNode(this.sections, { aliasDuplicateObjects: false });
    // A list that moved from the margin must not bring an empty line along.
    visit(sections, { Pair: (_, { key }) => void (isNode(key) && Object.assign(key, { spaceBefore: false })) });
    this.document.set(key, sections);
  }

  private keepCommentsOf(node: unknown): void {
    if (!isNode(node)) return;
    this.comments.push(...[node.commentBefore, node.comment].filter((comment) => typeof comment === "string"));
    node.commentBefore = node.comment = null;
  }
}
