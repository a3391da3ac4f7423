import type { Feature } from "../../pages/feature";
import { CheckPage } from "./page/check";
import { checkAsText } from "./page/check-words";

export const feature: Feature = { Page: CheckPage, attachment: checkAsText };
