import type { z } from "zod";
import type { CollectionName, Placement } from "./resolved";

/** A page that the code knows by its file's name. It exists if `src/content/pages` has that file. */
export interface PageDefinition extends Omit<Placement, "path"> {
  schema: z.ZodObject;
  /** `{slug}` stands for the firm's name. */
  path: string;
  /** The site cannot do without it. */
  required?: true;
  /** What the page lists. With nothing to list, it is no page. */
  lists?: CollectionName;
  /** The ids in a typed page's layout that content may link to. */
  anchors?: string[];
}
