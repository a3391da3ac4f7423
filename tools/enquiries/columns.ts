import { databaseStorage } from "../../src/site/device-storage";

const bookkeeping: readonly string[] = ["fingerprint", "notify_tried_at", "email_key"];

export const enquiryColumns = databaseStorage.contact_submissions.filter((column) => !bookkeeping.includes(column));

export const subscriberColumns = databaseStorage.subscribers.filter((column) => !bookkeeping.includes(column));
