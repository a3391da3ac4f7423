import type { Entries } from "../schema/resolved";
import type { Route } from "./routes";

// Fields that hold no words for a reader, or words that the page shows only in answer to a form.
const unread = new Set([
  ...["id", "icon", "image", "heroImage", "portrait", "href", "video", "evidence", "offerings", "keywords"],
  ...["kind", "type", "category", "severity", "date", "posted", "updated", "asOf", "closes"],
  ...["applyUrl", "url", "onlyIn"],
  ...["interview", "reasons", "verdicts", "unlocked", "logos"],
  // An excerpt would show these without their Sample mark.
  "figures",
]);

const entities: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:a|strong|em|code|span|del)\b[^>]*>/g, "")
    .replace(/(?:\s*<[^>]+>)+\s*/g, "\n")
    .replace(/&(?:amp|lt|gt|quot|#39);/g, (entity) => entities[entity] ?? entity)
    .trim();
}

export function passagesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  if ("html" in value) return plainText(String(value.html)).split("\n");
  return Object.entries(value).flatMap(([key, field]) => (unread.has(key) ? [] : passagesIn(field)));
}

/** What a page says, passage by passage. The FAQ's answers are left out, because search finds each by itself. */
export function passagesOf(content: Entries, route: Route): string[] {
  const { phone, email, address, support } = content.company;
  const contactDetails = [
    phone,
    support?.phoneHours,
    email,
    `${address.street}, ${address.postalCode} ${address.city}`,
  ];
  if (route.kind === "home") return passagesIn({ ...route.entry, faq: undefined });
  if (route.kind === "faq") return passagesIn([{ ...route.entry, groups: undefined }, support]);
  if (route.kind === "contact") return passagesIn([route.entry, contactDetails]);
  if (route.kind === "testimonials") return passagesIn([route.entry, content.testimonials]);
  if (route.kind === "supplier-facts") {
    const { legalName, organisationNumber, supplierFacts } = content.company;
    return passagesIn([route.entry, legalName, organisationNumber, supplierFacts]);
  }
  if (route.kind === "brand-assets") return passagesIn([route.entry.summary, route.entry.hero]);
  return passagesIn(route.entry);
}
