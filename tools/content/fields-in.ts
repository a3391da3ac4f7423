import type { z } from "zod";
import { type Shape, shapeAtPath } from "./formats/shape";

interface Field {
  /** Its path, such as `figures.0.evidence`. */
  field: string;
  value: unknown;
}

/** Every value in an entry, however deep. */
export function fieldsIn(value: unknown, path: string[] = []): Field[] {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [{ field: path.join("."), value }, ...inner.flatMap(([key, item]) => fieldsIn(item, [...path, key]))];
}

/** Those fields of an entry whose schema passes the test. */
export function fieldsWhere(entry: { schema: z.ZodType; value: object }, test: (shape: Shape) => unknown): Field[] {
  return fieldsIn(entry.value).filter(({ field }) => test(shapeAtPath(entry.schema, field.split("."), entry.value)));
}
