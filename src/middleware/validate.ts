import { zValidator } from "@hono/zod-validator";
import type { Context } from "hono";
import type { z } from "zod";
import type { AppContext, Handler } from "../context";
import { asLanguage, type Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { offersOtherWays } from "../islands/enquiry-props";
import { siteIn } from "../site/site";
import { isFromElsewhere, isOverLimit, type Limit } from "./rate-limit";
import { readSubmission, type Submission } from "./read-fields";
import { streamPage } from "./renderer";

type RefusalStatus = 400 | 403 | 413 | 415 | 422 | 429 | 503;

interface Post<Data> {
  data: Data;
  /** It came from a form without JavaScript, and wants a page. */
  isPlain: boolean;
  refuse: (status: RefusalStatus, message?: string) => Response;
}

interface Form<Data> {
  /** The page that shows a refused plain post again. */
  page: string;
  limit: Limit;
  schemaIn: (language: Language) => z.ZodType<Data>;
  accept: (c: AppContext, post: Post<Data>) => Promise<Response>;
}

interface Reason {
  status: RefusalStatus;
  message?: string | undefined;
  errors?: Record<string, string>;
}

function answerRefusal(
  c: AppContext,
  page: string,
  { format, fields }: Submission,
  { status, errors = {}, ...reason }: Reason,
): Response {
  const { language } = c.var;
  const message = reason.message ?? stringsIn(language).refusals[status]();
  const headers: Record<string, string> = status === 429 ? { "Retry-After": "60" } : {};
  if (format !== "form") return c.json({ message, errors }, status, headers);
  const typed = Object.fromEntries(
    Object.entries(fields ?? {}).filter((field): field is [string, string] => typeof field[1] === "string"),
  );
  const refusal = { message, errors, typed, offersOtherWays: offersOtherWays(status) };
  return streamPage(
    c,
    { route: siteIn(language).routes.get(page), query: new URLSearchParams(), refusal },
    { status, headers },
  );
}

/** A POST route that takes JSON or a plain form: origin, size, rate and format, then the schema. */
export function formHandler<Data>({ page, limit, schemaIn, accept }: Form<Data>): Handler {
  return async (c) => {
    const submission = await readSubmission(c);
    const { format, fields } = submission;
    c.set("language", asLanguage(fields?.language) ?? c.var.language);
    const refuse: Post<Data>["refuse"] = (status, message) => answerRefusal(c, page, submission, { status, message });

    if (isFromElsewhere(c)) return refuse(403);
    if (c.var.body === "too large") return refuse(413);
    if (await isOverLimit(c, limit)) return refuse(429);
    if (!format) return refuse(415);
    if (!fields) return refuse(400);

    const validate = zValidator(format, schemaIn(c.var.language), (result) => {
      if (result.success) return accept(c, { data: result.data, isPlain: format === "form", refuse });
      const errors = Object.fromEntries(result.error.issues.map(({ path, message }) => [path[0], message]));
      return answerRefusal(c, page, submission, { status: 422, errors });
    });
    // The hook answers either way, so there is no next handler to call.
    return (await validate(c as Context, async () => {})) as Response;
  };
}
