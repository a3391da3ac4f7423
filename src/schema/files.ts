import { z } from "zod";
import { anchor, text, topic } from "./blocks";
import { brandSchema } from "./brand";
import { companySchema } from "./company";
import { navigationSchema } from "./navigation";

/** The categories of articles, in the order of the filter on the news page. */
export const categoriesSchema = z.record(anchor, z.strictObject({ title: text, topic }));

/** From a URL of an earlier site to where it leads now. */
const redirectsSchema = z.record(
  z.string().regex(/^\/[^/#][^#]*$/, "must be a path such as /old-name, /blog/* or /?p=123, with no #"),
  z.string().regex(/^(\/|https:\/\/)/, "must start with / or https://"),
);

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const coreFiles = {
  company: companySchema,
  brand: brandSchema,
  navigation: navigationSchema,
  categories: categoriesSchema,
  redirects: redirectsSchema,
};
