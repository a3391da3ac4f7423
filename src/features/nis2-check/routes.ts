import type { Feature } from "../../pages/feature";
import { checkAsMessage } from "./page/as-message";
import { CheckPage } from "./page/check";

export const feature: Feature = { Page: CheckPage, attachment: checkAsMessage };
