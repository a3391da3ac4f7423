import { ensureBrandKey, readDevVars } from "./dev-vars";
import { host } from "./port";
import { scheduledPath, startServer } from "./server";

// As `[triggers]` in wrangler.toml.
const cronMinutes = 5;

/** Serves until a signal comes, with its data in the current folder. `howToRead` holds commands that work there. */
export async function serve(port: number, howToRead: string[]): Promise<void> {
  const folder = process.cwd();
  ensureBrandKey(folder);
  const vars = readDevVars(folder);
  vars.SITE_ORIGIN ||= `http://${host}:${port}`;
  const { url, settings } = await startServer({ port, folder, vars, withCron: true });
  const mail = settings.MAIL_TO
    ? `to ${settings.MAIL_TO}; it is not sent from here, but printed below with the file that holds its text`
    : "no recipient is set, so enquiries are only stored. Add MAIL_TO=you@example.com to .dev.vars";
  // Miniflare stops workerd on SIGINT and SIGTERM, but a closed terminal would leave it running.
  process.once("SIGHUP", () => process.exit(129));
  console.log(`
  The site    ${url}
  Enquiries   ${howToRead.join("\n              ")}
  Mail        ${mail}
  Mail links  ${settings.LINK_SECRET ? "a second mail has the one that marks an enquiry" : "none. Add LINK_SECRET=<any long text> to .dev.vars"}
  Cron        every ${cronMinutes} minutes; to run it now: curl ${url}${scheduledPath}
  Brand key   ${vars.BRAND_ACCESS_KEY || "none, so /brand-assets stays locked"}

  Ctrl-C stops it.
`);
  // The Worker logs its own failures.
  const runCron = (): Promise<unknown> => fetch(url + scheduledPath).then((response) => response.text(), console.error);
  setInterval(runCron, cronMinutes * 60_000).unref();
  await runCron();
}
