import type { Feature } from "../../pages/feature";
import { estimateAsText } from "./page/as-text";
import { EstimatePage } from "./page/estimate";

export const feature: Feature = { Page: EstimatePage, attachment: estimateAsText };
