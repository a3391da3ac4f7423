import { readClock } from "../compliance/clock";
import type { AppContext } from "../context";
import type { Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { icalendar } from "../site/icalendar";
import { readQuery } from "../site/query";
import { siteIn } from "../site/site";

/** The reporting clock's deadlines as a calendar file. An address that gives none leads to the page that says why. */
export function serveCalendar(c: AppContext, language: Language): Response {
  const { company, pages, to } = siteIn(language);
  const { search, searchParams } = new URL(c.req.url);
  const { result } = readClock(readQuery(searchParams, siteIn(language).routes.get("/incident")?.reads ?? {}));
  if (!result) return c.redirect(to(`/incident${search}#clock`), 303);

  const t = stringsIn(language);
  const { rules, deadlines } = pages.incident.clock;
  const events = result.deadlines.map(({ id, rule, due, chained }) => ({
    // The same clock gives the same ids, so importing it again makes no doubles.
    id: `${id}-${result.aware.getTime()}@${new URL(company.origin).hostname}`,
    at: due,
    title: `${rules[rule].name}: ${deadlines[id].title}`,
    description: [
      rules[rule].appliesIf,
      `${t.incident.recipient()}: ${rules[rule].recipient}`,
      deadlines[id].holds,
      deadlines[id].counted,
      chained && t.incident.chained(),
      deadlines[id].section,
    ]
      .filter(Boolean)
      .join("\n"),
  }));
  return c.body(icalendar(company.name, events), 200, {
    "Content-Type": "text/calendar; charset=utf-8",
    "Content-Disposition": `attachment; filename="${t.incident.calendarFile()}.ics"`,
    "Cache-Control": "private, no-cache",
  });
}
