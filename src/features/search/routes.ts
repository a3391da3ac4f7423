import type { Feature } from "../../pages/feature";
import { SearchPage } from "./page";

export const feature: Feature = { Page: SearchPage };
