import CMS, { type CmsConfig } from "@sveltia/cms";
import { type Form, formatOf, isMarkdown } from "./formats";

const config: CmsConfig = await (await fetch("/admin/settings.json")).json();

const collections = config.collections as (Form & { files?: Form[] })[];
for (const form of collections.flatMap((collection) => collection.files ?? collection))
  if (form.format?.startsWith("form-"))
    CMS.registerCustomFormat(form.format, isMarkdown(form) ? "md" : "yaml", formatOf(form));
CMS.init({ config });
