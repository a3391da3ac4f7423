import { z } from "zod";
import { anchor, text, webUrl, words } from "./blocks";

/** The people whom an article can name as its `author`, by a short name such as `kari`. */
export const authorsSchema = z.record(
  anchor,
  z.strictObject({ name: words, role: text.optional(), url: webUrl.optional() }),
);
