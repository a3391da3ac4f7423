import CMS from "@sveltia/cms";
import type { Settings } from "../settings";
import { formatOf } from "./formats";

const { config, forms }: Settings = await (await fetch("/admin/settings.json")).json();

for (const form of forms) CMS.registerCustomFormat(form.format, form.extension, formatOf(form));
CMS.init({ config });
