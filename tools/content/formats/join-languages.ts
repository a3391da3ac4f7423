import { type Language, perLanguage } from "../../../src/i18n/languages";
import { narrowed, type Shape, shapeAt, takesString, takesText } from "./shape";

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/**
 * Makes one entry of the languages' files. Text becomes `{ en, no }`. Any other field may stand in either file, and
 * `onClash` is called for one that stands in both with different values.
 */
export function joinLanguages(
  values: Record<Language, unknown>,
  shape: Shape,
  onClash: (field: string) => void,
  path: string[] = [],
): unknown {
  const given = Object.values(values).filter((value) => value !== undefined);
  if (given.length === 0) return undefined;

  if (given.every(isRecord)) {
    const keys = [...new Set(given.flatMap(Object.keys))];
    const own = narrowed(shape, Object.assign({}, ...given));
    const at = (side: unknown, key: string): unknown => (isRecord(side) ? side[key] : undefined);
    const joined = keys.map((key) =>
      joinLanguages(
        perLanguage((language) => at(values[language], key)),
        shapeAt(own, key),
        onClash,
        [...path, key],
      ),
    );
    return given.every(Array.isArray) ? joined : Object.fromEntries(keys.map((key, index) => [key, joined[index]]));
  }

  // A form saves every switch in both files, so one that is on in either is on.
  if (given.every((value) => typeof value === "boolean")) return given.includes(true);

  const agree = given.every((value) => value === given[0]);
  if (takesText(shape) && !(agree && takesString(shape))) return values;
  if (!agree && shape.length > 0) onClash(path.join("."));
  return given[0];
}

/** On a site in one language, a text is a plain string or has that language's line. Every language then gets those words. */
export function fromOneLanguage(value: unknown, shape: Shape, only: Language): unknown {
  if (value !== undefined && takesText(shape) && (isRecord(value) || !takesString(shape)))
    return perLanguage(() => (isRecord(value) ? value[only] : value));
  if (!isRecord(value)) return value;
  const own = narrowed(shape, value);
  const fields = Object.entries(value).map(([key, inner]) => [key, fromOneLanguage(inner, shapeAt(own, key), only)]);
  return Array.isArray(value) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
}
