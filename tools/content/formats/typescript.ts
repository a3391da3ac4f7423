import { pathToFileURL } from "node:url";
import { fieldsIn } from "../fields-in";
import { type Fields, unreadable } from "./yaml";

/** An entry in the format of version 1.0: a module that exports `entry`. */
export async function readTypeScript(file: string, absolute: string): Promise<Fields> {
  try {
    const { entry } = await import(pathToFileURL(absolute).href);
    if (entry === undefined) return unreadable(file, undefined, "must export `entry`");
    return { file, value: entry, lines: new Map(), problems: [] };
  } catch (error) {
    return unreadable(file, undefined, String(error).replaceAll("\n", " "));
  }
}

function dedent(markdown: string): string {
  const [first = "", ...rest] = markdown.split("\n");
  const indent = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return [first, ...rest.map((line) => line.slice(indent))].join("\n");
}

/** Prose in a template string is indented to sit in its entry, and Markdown would read that as code. */
export function dedentProse(entry: unknown): void {
  for (const { field, value } of fieldsIn(entry)) {
    if (!field.endsWith(".markdown")) continue;
    const prose = value as { en: string; no: string };
    Object.assign(prose, { en: dedent(prose.en), no: dedent(prose.no) });
  }
}
