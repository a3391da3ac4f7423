import { authorsSchema } from "./authors";
import { companySchema } from "./company";
import { synonymsSchema } from "./synonyms";

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const fileSchemas = { company: companySchema, authors: authorsSchema, synonyms: synonymsSchema };
