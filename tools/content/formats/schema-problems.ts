import { closest } from "fastest-levenshtein";
import { z } from "zod";
import { metaOf, narrowed, objectsIn, shapeAtPath, shapeOf, takesText } from "./shape";

interface Mistake {
  field: string;
  message: string;
}

const missing = "is missing. Add it";

const needsFields = "must have its own fields, indented on the lines below";

const byType: Record<string, string> = {
  string: "must be text. Put it in 'single quotes' if it holds a colon or brackets",
  number: "must be a number, written 12 or 1.5 with no quotes",
  int: "must be a whole number",
  boolean: "must be true or false",
  array: "must be a list, with a dash before each item",
  object: needsFields,
  record: needsFields,
};

const oneOf = (typed: unknown, choices: readonly unknown[]): string =>
  `must be one of: ${choices.join(", ")}${typeof typed === "string" ? `. The nearest is ${closest(typed, choices.map(String))}` : ""}`;

/** zod's messages, for an editor who is no programmer. A schema's own message comes first. */
export const plainMessages: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_value") return oneOf(issue.input, issue.values);
  if (issue.input === undefined) return missing;
  if (issue.code === "invalid_type") return byType[issue.expected];
  if (issue.code === "invalid_format" && issue.format === "email")
    return "must be an email address, such as post@example.no";
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  if (issue.code === "invalid_union" && Array.isArray(issue.options))
    return oneOf(Object(issue.input).type, issue.options);
  if (issue.code === "invalid_union" && issue.errors.length > 0) return byType.string;
  if (issue.code === "too_small" && issue.origin === "string") return "is empty";
  if (issue.code === "too_small" && issue.origin === "array") return `needs ${issue.minimum} or more items`;
  if (issue.code === "too_big" && issue.origin === "array")
    return `has room for ${issue.maximum} items: delete the rest`;
  return undefined;
};

export function mistakesIn(
  issue: z.core.$ZodIssue,
  schema: z.ZodType,
  input: unknown,
  above: string[] = [],
): Mistake[] {
  const path = [...above, ...issue.path.map(String)];
  const shape = shapeAtPath(schema, path, input);
  if (issue.code === "unrecognized_keys") {
    const known = [...new Set(objectsIn(shape).flatMap((object) => Object.keys(object.shape)))];
    const advice = (key: string): string =>
      known.length > 0 ? `. The nearest is ${closest(key, known)}, and the fields here are ${known.join(", ")}` : "";
    return issue.keys.map((key) => ({
      field: [...path, key].join("."),
      message: `is no field. Check its spelling and its indent${advice(key)}`,
    }));
  }
  // A union reports only "invalid input". A branch that lacks nothing but fields is the one that was meant.
  const meant =
    issue.code === "invalid_union" &&
    issue.errors.find((branch) => branch.every(({ message }) => message === missing || message === "is empty"));
  if (meant) return meant.flatMap((inner) => mistakesIn(inner, schema, input, path));
  const field = path.join(".");
  if (issue.input === undefined && issue.message !== missing)
    return [{ field, message: `is missing, and ${issue.message}` }];
  const lacksLanguages = issue.message === needsFields && takesText(shape);
  return [
    {
      field,
      message: lacksLanguages ? "needs an en: and a no: line below it, as the site has both languages" : issue.message,
    },
  ];
}

/** The fields of a faulty entry that are right, so that their links and pictures can still be checked. */
export function validPartOf(input: unknown, schema: z.core.$ZodType): unknown {
  const parsed = z.safeParse(schema, input);
  if (parsed.success) return parsed.data;
  const [shape] = narrowed(shapeOf(schema), input);
  if (shape instanceof z.ZodArray && Array.isArray(input))
    return input.map(
      (item) => validPartOf(item, shape.element) ?? (shape.element instanceof z.ZodDiscriminatedUnion ? {} : undefined),
    );
  // Words in only one language are of no use, nor is half a picture.
  if (metaOf(shapeOf(schema)).kind) return undefined;
  if (!(shape instanceof z.ZodObject) || typeof input !== "object" || input === null) return undefined;
  const known = Object.entries(input).filter(([key]) => Object.hasOwn(shape.shape, key));
  const valid = known.map(([key, value]) => [key, validPartOf(value, shape.shape[key])]);
  return Object.fromEntries(valid.filter(([, value]) => value !== undefined));
}
