import type { AppContext } from "../context";
import { stringsIn } from "../i18n/strings";
import { pageHeaders } from "../middleware/page-headers";
import { failurePage } from "../pages/shell/failure";
import { logError } from "../platform/log";

/** For a failure before the head has left. */
export function answerError(error: Error, c: AppContext): Response {
  logError("request.failed", error);
  const language = c.get("language");
  if (c.req.header("Content-Type")?.includes("json"))
    return c.json({ message: stringsIn(language).common.error(), errors: {} }, 500);
  return c.body(failurePage(language), 500, { ...pageHeaders(c), "Cache-Control": "no-store" });
}
