import { z } from "zod";

/** What a field may hold, with `optional`, `default`, transforms and unions looked through. */
export type Shape = z.core.$ZodType[];

export function shapeOf(schema: z.core.$ZodType): Shape {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(shapeOf);
  return [schema];
}

export function shapeAt(shape: Shape, key: string | number): Shape {
  return shape.flatMap((schema) => {
    if (schema instanceof z.ZodArray) return shapeOf(schema.element);
    if (schema instanceof z.ZodRecord) return shapeOf(schema.valueType);
    return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key) ? shapeOf(schema.shape[key]) : [];
  });
}

export const takesString = (shape: Shape): boolean => shape.some((schema) => schema._zod.def.type === "string");

export const takesDate = (shape: Shape): boolean => shape.some((schema) => schema instanceof z.ZodISODate);

/** Whether the field is written once for each language. */
export const takesText = (shape: Shape): boolean => metaOf(shape).kind === "text";

/** Whether the field is optional, or belongs to only one of the things that can stand here. */
export function mayLack(shape: Shape, key: string): boolean {
  const objects = shape.filter((schema) => schema instanceof z.ZodObject);
  const fields = objects.flatMap((schema) => (Object.hasOwn(schema.shape, key) ? [schema.shape[key]] : []));
  return fields.some((field) => fields.length < objects.length || field.safeParse(undefined).success);
}

/** What the schema says that the field is. */
export const metaOf = (shape: Shape): z.GlobalMeta =>
  Object.assign({}, ...shape.map((schema) => z.globalRegistry.get(schema)));
