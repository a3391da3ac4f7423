import { writeFileSync } from "node:fs";
import { inProject } from "../../paths";
import { pagesCmsConfig } from "./config";

writeFileSync(inProject(".pages.yml"), pagesCmsConfig());
