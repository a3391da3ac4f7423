import { mkdirSync } from "node:fs";
import { z } from "zod";
import { companySchema } from "../../src/content/schema/company";
import { collectionSchemas } from "../../src/content/schema/entries";
import { pageSchemas } from "../../src/content/schema/pages";
import { synonymsSchema } from "../../src/content/schema/synonyms";
import { inProject } from "../paths";
import { writeIfChanged } from "../pictures/media";

/** The first line of each YAML file names one of these, from which an editor offers fields and marks mistakes. */
export function writeJsonSchemas(): void {
  const pages = Object.entries(pageSchemas).map(([name, schema]) => [`pages/${name}`, schema] as const);
  mkdirSync(inProject(".generated/schemas/pages"), { recursive: true });
  for (const [name, schema] of [
    ...Object.entries({ company: companySchema, synonyms: synonymsSchema, ...collectionSchemas }),
    ...pages,
  ]) {
    const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
    writeIfChanged(inProject(`.generated/schemas/${name}.json`), JSON.stringify(json, null, 2));
  }
}
