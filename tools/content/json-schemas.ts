import { mkdirSync } from "node:fs";
import { z } from "zod";
import { collectionSchemas } from "../../src/schema/entries";
import { textPage } from "../../src/schema/text-page";
import { inSite } from "../paths";
import { writeIfChanged } from "../pictures/media";
import { fileSchemas, pageDefinitions } from "./definitions";

/** The first line of each YAML file names one of these, from which an editor offers fields and marks mistakes. */
export function writeJsonSchemas(): void {
  const pages = Object.entries(pageDefinitions).map(([name, { schema }]) => [`pages/${name}`, schema] as const);
  mkdirSync(inSite(".generated/schemas/pages"), { recursive: true });
  for (const [name, schema] of [
    ...Object.entries({ ...fileSchemas, ...collectionSchemas, pages: textPage }),
    ...pages,
  ]) {
    const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
    writeIfChanged(inSite(`.generated/schemas/${name}.json`), JSON.stringify(json, null, 2));
  }
}
