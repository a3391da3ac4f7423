import { synonymsSchema } from "../features/search/schema";
import { authorsSchema } from "./authors";
import { companySchema } from "./company";

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const fileSchemas = { company: companySchema, authors: authorsSchema, synonyms: synonymsSchema };
