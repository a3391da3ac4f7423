import { createRequire } from "node:module";

/** The path of the program. Installed under another name, so that wrangler and Miniflare go on sharing their own. */
export const newestWorkerd: string = createRequire(import.meta.url)("workerd-newest").default;
