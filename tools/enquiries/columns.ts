import { getTableColumns, type Table } from "drizzle-orm";
import { contactSubmissions, subscribers } from "../../src/db/schema";
import type { FieldName } from "../../src/enquiries/fields";

const bookkeeping = ["fingerprint", "notify_tried_at", "email_key"];

const shownColumnsOf = (table: Table): string[] =>
  Object.values(getTableColumns(table))
    .map(({ name }) => name)
    .filter((name) => !bookkeeping.includes(name));

export const enquiryColumns = shownColumnsOf(contactSubmissions);

export const subscriberColumns = shownColumnsOf(subscribers);

export const columnOf = (field: FieldName): string => contactSubmissions[field].name;
