import type { z } from "zod";
import type { CollectionName, Placement } from "./resolved";

/** A page with a layout of its own. It exists if `src/content/pages` has its file. */
export interface PageDefinition extends Omit<Placement, "path"> {
  schema: z.ZodType;
  /** `{slug}` stands for the firm's name. */
  path: string;
  /** The site cannot do without it. */
  required?: true;
  /** What the page lists. With nothing to list, it is no page. */
  lists?: CollectionName;
  /** The ids in its layout that content may link to. */
  anchors?: string[];
}
