import { z } from "zod";

const byPhrase = z.record(z.string(), z.string().trim().min(1, "is empty")).optional();

/** For search. From a phrase of the site to what visitors type instead, separated by commas. */
export const synonymsSchema = z.strictObject({ en: byPhrase, no: byPhrase });
