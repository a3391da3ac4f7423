/** The entries that code names by id, each with what would stop working without it. A test keeps the list whole. */
export const namedEntries: Record<string, string> = {
  "solutions/incident-response": "enquiries about it raise the urgent alert",
  "solutions/compliance-support": "the NIS2 check sends its enquiries there",
  "solutions/penetration-testing": "the sample report and the estimate send their enquiries there",
  "guides/nis2": "the NIS2 check links to it",
  "documents/privacy-policy": "every form links to it",
};
