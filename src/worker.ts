import { Hono } from "hono/quick";
import type { App } from "./context";
import { readBody } from "./middleware/body-limit";
import { canonicalPath } from "./middleware/canonical-path";
import { chooseLanguage, rememberChoice } from "./middleware/language";
import { keptShortcut } from "./middleware/page-cache";
import { addSecurityHeaders } from "./middleware/security-headers";
import { api } from "./routes/api";
import { answerFailure } from "./routes/errors";
import { files } from "./routes/feeds";
import { servePage } from "./routes/pages";

const app = new Hono<App>()
  .use(addSecurityHeaders, readBody, canonicalPath, chooseLanguage)
  .route("/api", api)
  .route("/", files)
  .all("*", rememberChoice, servePage)
  .onError(answerFailure);

export default {
  fetch: (request, env, context) => keptShortcut(request) ?? app.fetch(request, env, context),

  async scheduled({ scheduledTime }, env) {
    const { runScheduledJobs } = await import("./scheduled");
    await runScheduledJobs(env, new Date(scheduledTime));
  },
} satisfies ExportedHandler<Env>;
