import { z } from "zod";

/** The schemas that a field may fit, followed by each `optional`, `default`, transform and union around them. */
export type Shape = z.core.$ZodType[];

export function shapeOf(schema: z.core.$ZodType): Shape {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return [...shapeOf(schema.unwrap()), schema];
  if (schema instanceof z.ZodPipe) return [...shapeOf(schema.in), schema];
  if (schema instanceof z.ZodUnion) return [...schema.options.flatMap(shapeOf), schema];
  return [schema];
}

/** Without the other types of section, whose fields may have the same names. */
export function narrowed(shape: Shape, value: unknown): Shape {
  const { type } = Object(value);
  const isOther = (schema: z.core.$ZodType): boolean =>
    schema instanceof z.ZodObject && schema.shape.type instanceof z.ZodLiteral && schema.shape.type.value !== type;
  return shape.filter((schema) => !isOther(schema));
}

export function shapeAt(shape: Shape, key: string): Shape {
  return shape.flatMap((schema) => {
    if (schema instanceof z.ZodArray) return shapeOf(schema.element);
    if (schema instanceof z.ZodRecord) return shapeOf(schema.valueType);
    return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key) ? shapeOf(schema.shape[key]) : [];
  });
}

/** `value` is what the schema describes, as the type of a section on the way decides its fields. */
export function shapeAtPath(schema: z.core.$ZodType, path: string[], value?: unknown): Shape {
  let [shape, inner] = [narrowed(shapeOf(schema), value), value];
  for (const key of path) {
    inner = Object(inner)[key];
    shape = narrowed(shapeAt(shape, key), inner);
  }
  return shape;
}

export const objectsIn = (shape: Shape): z.ZodObject[] => shape.filter((schema) => schema instanceof z.ZodObject);

export const takesString = (shape: Shape): boolean => shape.some((schema) => schema._zod.def.type === "string");

export const takesDate = (shape: Shape): boolean => shape.some((schema) => schema instanceof z.ZodISODate);

export const takesTime = (shape: Shape): boolean => shape.some((schema) => schema instanceof z.ZodISODateTime);

/** Whether the field is written once for each language. */
export const takesText = (shape: Shape): boolean =>
  shape.map((schema) => metaOf([schema]).kind).some((kind) => kind === "text" || kind === "prose");

/** Whether the field is optional, or belongs to only one of the things that can stand here. */
export function mayLack(shape: Shape, key: string): boolean {
  const objects = objectsIn(shape);
  const fields = objects.flatMap((schema) => (Object.hasOwn(schema.shape, key) ? [schema.shape[key]] : []));
  return fields.some((field) => fields.length < objects.length || field.safeParse(undefined).success);
}

/** What the schema says that the field is. An outer schema overrules an inner one. */
export const metaOf = (shape: Shape): z.GlobalMeta =>
  Object.assign({}, ...shape.map((schema) => z.globalRegistry.get(schema)));
