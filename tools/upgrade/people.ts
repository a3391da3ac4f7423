import { isDeepStrictEqual } from "node:util";
import { Document, isMap, isScalar, isSeq, type Pair, type YAMLMap } from "yaml";
import { CommandError } from "../command";
import { parseYaml, yamlStyle } from "../content/formats/yaml";
import { slugOf } from "../content/slug";
import { type ContentFiles, schemaLine } from "./content-files";

export type Name = string | { en: string };

const idOf = (name: Name): string => slugOf(typeof name === "string" ? name : name.en) || "person";

function unusedId(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  for (let number = 2; isTaken(id); number++) id = `${wanted}-${number}`;
  return id;
}

/** An article in TypeScript could name anybody. This adds them to `authors.yaml`, and gives their id there. */
export function listedAuthor(files: ContentFiles, name: Name): string {
  const [file = "authors.yaml"] = files.filesOf("authors");
  const authors = parseYaml(files.read(file));
  const listed = Object.entries<{ name: Name }>(authors.toJS() || {});
  const [known] = listed.find(([id, author]) => id === name || isDeepStrictEqual(author.name, name)) ?? [];
  if (known) return known;
  const id = unusedId(idOf(name), (other) => authors.has(other));
  authors.set(id, authors.createNode({ name }));
  files.write(file, authors.toString(yamlStyle));
  return id;
}

/** A person's fields, and the comments that stood above them. */
interface Person {
  fields: YAMLMap;
  comments: (string | null | undefined)[];
}

function takeAuthors(files: ContentFiles): Map<string, Person> {
  const people = new Map<string, Person>();
  for (const name of files.filesOf("authors")) {
    files.edit(name, ({ contents, commentBefore, comment }) => {
      for (const { key, value } of isMap(contents) ? contents.items : []) {
        if (!isScalar(key) || !isMap(value)) continue;
        // An author needed no evidence, so none is missing.
        value.set("evidence", "Named as an author by the firm");
        const aboutFile = people.size === 0 ? [commentBefore?.replace(/^ yaml-language-server.*\n?/, ""), comment] : [];
        people.set(String(key), { fields: value, comments: [...aboutFile, key.commentBefore] });
      }
    });
    files.remove(name);
  }
  return people;
}

const isSamePerson = (a: YAMLMap, b: YAMLMap): boolean =>
  ["name", "role"].every((field) => isDeepStrictEqual(a.toJSON()[field], b.toJSON()[field]));

/** `leaders` becomes `team`, which names its people by their ids. */
function takeLeaders(about: Document, people: Map<string, Person>, isTaken: (id: string) => boolean): void {
  const leaders = about.getIn(["leaders", "items"]);
  if (!isSeq<YAMLMap>(leaders) || !isMap(about.contents)) return;
  const ids = leaders.items.map((leader, index) => {
    const [authorId, author] = [...people].find(([, { fields }]) => isSamePerson(fields, leader)) ?? [];
    const id = authorId ?? unusedId(idOf(String(leader.get("name"))), isTaken);
    for (const pair of author?.fields.items ?? []) if (!leader.has(pair.key)) leader.add(pair);
    leader.set("order", String(index + 1));
    people.set(id, {
      fields: leader,
      comments: [...(author?.comments ?? []), index === 0 ? leaders.commentBefore : ""],
    });
    return id;
  });
  about.deleteIn(["leaders", "items"]);
  about.setIn(["leaders", "people"], about.createNode(ids));
  const { key } = about.contents.items.find((pair) => String(pair.key) === "leaders") as Pair;
  Object.assign(key as object, { value: "team" });
}

/** Authors and leaders each get a file in `people`. An author keeps the id that articles use. */
export function movePeople(files: ContentFiles): void {
  const hasFile = (id: string): boolean => files.filesOf(`people/${id}`).length > 0;
  const people = takeAuthors(files);
  const clash = [...people.keys()].find(hasFile);
  if (clash) throw new CommandError(`${clash} is in both authors.yaml and src/content/people. Keep only one.`);
  files.editEntry("pages/about", (about) => takeLeaders(about, people, (id) => people.has(id) || hasFile(id)));

  for (const [id, { fields, comments }] of people) {
    const person = new Document(fields, { schema: "failsafe" });
    person.commentBefore = comments.filter(Boolean).join("\n") || null;
    files.write(`people/${id}.yaml`, schemaLine(`people/${id}`) + person.toString(yamlStyle));
  }
}
