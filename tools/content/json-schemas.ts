import { z } from "zod";
import { collectionSchemas } from "../../src/schema/entries";
import { pageSchema } from "../../src/schema/pages";
import { writeOutput } from "../output";
import { fileSchemas, pageDefinitions } from "./definitions";

/** The first line of each YAML file names one of these, from which an editor offers fields and marks mistakes. */
export function writeJsonSchemas(): void {
  const pages = Object.entries(pageDefinitions).map(([name, { schema }]) => [`pages/${name}`, schema] as const);
  const others = Object.entries({ ...fileSchemas, ...collectionSchemas, pages: pageSchema });
  for (const [name, schema] of [...others, ...pages]) {
    const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
    writeOutput(`.generated/schemas/${name}.json`, JSON.stringify(json, null, 2));
  }
}
