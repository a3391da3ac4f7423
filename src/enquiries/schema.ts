import { z } from "zod";
import { cleanCampaign } from "./campaign";
import { cleanField, honeypotName, problemsIn, type TextName, textNames, type Values } from "./fields";
import { findTopic } from "./topics";

/** Leaving a field out, or sending null, is the same as leaving it empty. */
const typed = (name: TextName): z.ZodType<string> =>
  z
    .string()
    .nullish()
    .transform((text) => cleanField(name, text ?? ""));

/** The same check as the browser makes. A problem is named here, and put into the visitor's language when the post is refused. */
const checkFields = z.superRefine(
  ({ message, ...values }: Values & { topic?: string }, context) => {
    // A landing page's form may need none.
    const isExcused = message === "" && findTopic(values.topic ?? "")?.needsMessage === false;
    for (const { name, problem } of problemsIn(isExcused ? values : { ...values, message }))
      context.addIssue({ code: "custom", path: [name], message: problem });
  },
  // Also when a field is not text, so that every problem is named at once.
  { when: ({ issues }) => issues.every(({ path }) => path?.length) },
);

// How programs spell a box that is not ticked.
const unticked = /^(false|no?|nei|off|0|null|none|undefined)?$/i;

const common = {
  language: z.unknown().optional(),
  [honeypotName]: z
    .unknown()
    .optional()
    .transform((value) => (typeof value === "string" ? !unticked.test(value.trim()) : !!value)),
};

const fields = Object.fromEntries(textNames.map((name) => [name, typed(name)]));

export const enquirySchema = z
  .object({
    ...(fields as Record<TextName, z.ZodType<string>>),
    ...common,
    // The form fills these in, so junk in them is dropped and never costs a visitor the enquiry.
    topic: z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^[a-z0-9-]{1,100}$/)
      .catch("general"),
    kind: z.literal("application").optional().catch(undefined),
    sourcePage: z.string().max(2000).catch(""),
    campaign: z.string().transform(cleanCampaign).catch(""),
  })
  .check(checkFields);

export type PostedEnquiry = z.output<typeof enquirySchema>;

export const subscriptionSchema = z.object({ email: typed("email"), ...common }).check(checkFields);
