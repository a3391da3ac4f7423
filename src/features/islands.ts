import type { ComponentType } from "react";

/** The browser's table of features, by the name that a page gives its `Island`. */
export const featureIslands: Record<string, () => Promise<ComponentType<never>>> = {
  "incident-clock": async () => (await import("./clock/island/incident-clock")).IncidentClock,
  estimator: async () => (await import("./estimate/island/estimator")).Estimator,
  "brand-gate": async () => (await import("./brand-kit/island/brand-gate")).BrandGate,
};
