import { authorsSchema } from "./authors";
import { brandSchema } from "./brand";
import { companySchema } from "./company";

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const coreFiles = { company: companySchema, brand: brandSchema, authors: authorsSchema };
