import type { Feature } from "../../pages/feature";
import { estimateAsMessage } from "./page/as-message";
import { EstimatePage } from "./page/estimate";
import { TestDays } from "./page/test-days";

export const feature: Feature = { Page: EstimatePage, attachment: estimateAsMessage, Exhibit: TestDays };
