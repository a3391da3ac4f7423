import type { Feature } from "../../pages/feature";
import { loadAnswer, SearchPage } from "./page";

export const feature: Feature = { Page: SearchPage, load: loadAnswer };
