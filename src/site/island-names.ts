/** The `sessionStorage` entry that holds the enquiry form's unsent text, and the references of what was sent. */
export const draftStorageKey = "enquiry-draft";
