import { Hono } from "hono/tiny";
import type { App, AppContext } from "../../context";
import { type Language, languages } from "../../i18n/languages";
import type { Feature } from "../../pages/feature";
import { pageToolsOf } from "../../pages/use-site";
import { loadPageServing } from "../../site/load-page";
import { localPath } from "../../site/paths";
import { readQuery } from "../../site/query";
import { clockWords, IncidentPage } from "./page/incident";
import { calendarOf, calendarType } from "./rules/calendar";
import { newIncidentId, readClock } from "./rules/clock";
import { clockText } from "./rules/clock-text";
import { clockParameters, startPath } from "./rules/reporting-rules";

/** The reporting clock's deadlines as a calendar file. A query that gives none leads to the page that says why. */
async function serveCalendar(c: AppContext, language: Language): Promise<Response> {
  const page = await loadPageServing(c.env.ASSETS, language, c.req.path);
  if (!page) return c.notFound();
  const tools = pageToolsOf(page.site);
  const { search, searchParams } = new URL(c.req.url);
  const { schedule } = readClock(readQuery(searchParams, clockParameters));
  if (!schedule?.deadlines.length) return c.redirect(tools.to(`/incident${search}#clock`), 303);

  return c.body(calendarOf(schedule, Date.now(), clockText(clockWords(tools))), 200, {
    "Content-Type": calendarType,
    "Content-Disposition": `attachment; filename="${tools.t.incident.calendarFile()}.ics"`,
    "Cache-Control": "private, no-cache",
  });
}

/** Gives a new incident its id. The empty form is a cached page, so without a script it cannot bring one. */
function startIncident(c: AppContext, language: Language): Response {
  const query = readQuery(new URL(c.req.url).searchParams, clockParameters);
  query.set("incident", newIncidentId());
  return c.redirect(localPath(`/incident?${query}#deadlines`, language), 303);
}

// These do not negotiate: the path alone gives the language.
const routes = new Hono<App>();
for (const language of languages) {
  routes.get(localPath("/incident.ics", language), (c) => serveCalendar(c, language));
  routes.get(startPath(language), (c) => startIncident(c, language));
}

export const feature: Feature = { Page: IncidentPage, routes };
