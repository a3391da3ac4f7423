import slugify from "@sindresorhus/slugify";
import { remembered } from "../remember";

/** A name as a part of a path. A name such as CyberNord stays one word. */
export const slugOf = remembered((name: string) => slugify(name, { decamelize: false }));

/** A firm whose name has no letter that a path can hold gets `/about-us`. */
export const firmSlugOf = (name: string): string => slugOf(name) || "us";
