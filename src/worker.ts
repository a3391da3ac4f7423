import { app } from "./app";

export default {
  fetch: app.fetch,

  async scheduled({ scheduledTime }, env) {
    const { runScheduledJobs } = await import("./scheduled");
    await runScheduledJobs(env, new Date(scheduledTime));
  },
} satisfies ExportedHandler<Env>;
