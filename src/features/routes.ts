import type { Features } from "../pages/feature";

/** The Worker's table of features, by the name of their page. A request loads only the one that it needs. */
export const features: Features = {
  incident: () => import("./clock/routes"),
  "compliance-check": () => import("./nis2-check/page/check"),
  estimate: () => import("./estimate/page/estimate"),
  "brand-assets": () => import("./brand-kit/routes"),
  search: () => import("./search/page"),
};
