import { z } from "zod";
import { anchor, earlierPath, text, topic } from "./blocks";
import { brandSchema } from "./brand";
import { companySchema } from "./company";
import { navigationSchema } from "./navigation";

/** The categories of articles, in the order of the filter on the news page. */
export const categoriesSchema = z.record(anchor, z.strictObject({ title: text, topic }));

/** From a path of an earlier site to where it leads now. */
const redirectsSchema = z.record(earlierPath, z.string().regex(/^(\/|https:\/\/)/, "must start with / or https://"));

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const coreFiles = {
  company: companySchema,
  brand: brandSchema,
  navigation: navigationSchema,
  categories: categoriesSchema,
  redirects: redirectsSchema,
};
