import type { z } from "zod";
import { type Shape, shapeAtPath } from "./formats/shape";

interface Field {
  /** Its path, such as `figures.0.evidence`. */
  field: string;
  value: unknown;
}

/** Every value in an entry, however deep. */
export function fieldsIn(value: unknown, field = "", found: Field[] = []): Field[] {
  found.push({ field, value });
  if (typeof value === "object" && value !== null)
    for (const [key, inner] of Object.entries(value)) fieldsIn(inner, field ? `${field}.${key}` : key, found);
  return found;
}

/** Those fields of an entry whose schema passes the test. */
export function fieldsWhere(entry: { schema: z.ZodType; value: object }, test: (shape: Shape) => unknown): Field[] {
  return fieldsIn(entry.value).filter(({ field }) => test(shapeAtPath(entry.schema, field.split("."), entry.value)));
}
