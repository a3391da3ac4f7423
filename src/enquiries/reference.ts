// No vowels, so that it spells no word and no month; none of Q, W and Y, which are awkward to say on the phone.
const letters = "BCDFGHJKLMNPRSTVXZ";

const shape = new RegExp(`^([${letters}]{3})(\\d{4})$`);

/** Such as `KTR-4829`. */
export function newReference(): string {
  const random = [...crypto.getRandomValues(new Uint32Array(7))];
  const pick = (from: string, values: number[]): string => values.map((value) => from[value % from.length]).join("");
  return `${pick(letters, random.slice(0, 3))}-${pick("0123456789", random.slice(3))}`;
}

/** Takes a reference in any case, with or without its dash. */
export function readReference(typed: string): string | undefined {
  const [, head, tail] = shape.exec(typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "")) ?? [];
  return head && `${head}-${tail}`;
}
