import type { BaseTranslation } from "../i18n-types";
import { alerts } from "./alerts.js";
import { compliance } from "./compliance.js";
import { estimate } from "./estimate.js";
import { forms } from "./forms.js";
import { incident } from "./incident.js";
import { nis2 } from "./nis2.js";
import { pages } from "./pages.js";
import { publishing } from "./publishing.js";
import { reporting } from "./reporting.js";
import { search } from "./search.js";
import { shell } from "./shell.js";
import { trust } from "./trust.js";

// The imports end in .js, as the generator runs the compiled files in Node.
const en = {
  ...shell,
  ...pages,
  ...publishing,
  ...forms,
  ...search,
  ...incident,
  ...reporting,
  ...compliance,
  ...nis2,
  ...trust,
  ...alerts,
  ...estimate,
} satisfies BaseTranslation;

export default en;
