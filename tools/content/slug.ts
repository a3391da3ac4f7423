import slugify from "@sindresorhus/slugify";

/** A name as a part of a path. A name such as CyberNord stays one word. */
export const slugOf = (name: string): string => slugify(name, { decamelize: false });
