import { z } from "zod";
import { deviceStorage } from "../platform/device-storage";
import { securityHeaders } from "../platform/security-policy";
import { heading, href, icon, keysOf, law, list, page, point, prose, proseSection, section, text } from "./blocks";

/** The facts themselves are in the company file. */
export const supplierFacts = page.extend({
  groups: z.record(
    z.enum(["company", "assurance", "data", "contract", "confidential"]),
    z.strictObject({ icon, title: text }),
  ),
  /** Heads the enquiry form. */
  closing: point,
});

export const trust = page.extend({
  promises: list(point),
  /** What the firm stores about a visitor. */
  records: section(z.strictObject({ when: text, what: text, why: text, kept: text }))
    .extend({ note: prose })
    .optional(),
  device: heading.extend({
    items: z.partialRecord(keysOf(deviceStorage), z.strictObject({ kind: text, when: text, kept: text })),
  }),
  headers: heading.extend({ purposes: z.record(keysOf(securityHeaders), text) }),
  /** Further reading, under the list of what is stored on a device. */
  links: z.array(z.strictObject({ href })).default([]),
  disclosure: proseSection,
  accessibility: proseSection,
  law,
});
