import { z } from "zod";
import { anchor, labelled, title, topic } from "./blocks";
import { brandSchema } from "./brand";
import { companySchema } from "./company";
import { navigationSchema } from "./navigation";

/** The categories of articles, in the order of the filter on the news page. */
export const categoriesSchema = z.record(anchor, labelled(z.strictObject({ title, topic }), "Category"));

/** From a URL of an earlier site to where it leads now. */
const redirectsSchema = z.record(
  z
    .string()
    .regex(/^\/[^/#][^#]*$/, "must be a path such as /old-name, /blog/* or /?p=123, with no #")
    .meta({ title: "Old address", description: "Such as /old-name, or /blog/* for all under it." }),
  z
    .string()
    .regex(/^(\/|https:\/\/)/, "must start with / or https://")
    .meta({ title: "Leads to" }),
);

/** Each key is a file at the top of `src/content`. Only the company file must exist. */
export const coreFiles = {
  company: companySchema,
  brand: labelled(brandSchema, "Colours"),
  navigation: labelled(navigationSchema, "Menus and notice"),
  categories: labelled(categoriesSchema, "Categories of articles"),
  redirects: labelled(redirectsSchema, "Redirects"),
};
