export const statuses = ["new", "replied", "closed", "spam"] as const;

export type Status = (typeof statuses)[number];
