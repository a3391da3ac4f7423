import { z } from "zod";
import { deviceStorage } from "../../platform/device-storage";
import { securityHeaders } from "../../platform/security-policy";
import { keysOf, text } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const safeguards = z
  .strictObject({
    type: z.literal("safeguards"),
    ...head,
    device: z
      .partialRecord(keysOf(deviceStorage), z.strictObject({ kind: text, when: text, kept: text }))
      .optional()
      .describe("What the site can store on a visitor's device, when, and for how long."),
    headers: z.record(keysOf(securityHeaders), text).optional().describe("What each security header is for."),
    ...frame,
  })
  .meta({
    title: "This site's safeguards",
    description: "Tables for a trust page. Their technical names and values come from the code, so they stay true.",
  });
