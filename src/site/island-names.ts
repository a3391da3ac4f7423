/** The value of `data-island`, by which the browser finds an island's code. */
export type IslandName = "enquiry-form" | "brand-gate" | "estimator" | "incident-clock";

/** The `sessionStorage` entry that holds the enquiry form's unsent text, and the references of what was sent. */
export const draftStorageKey = "enquiry-draft";
