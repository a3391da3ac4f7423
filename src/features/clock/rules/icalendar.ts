interface CalendarEvent {
  id: string;
  at: number;
  title: string;
  description: string;
  remind: boolean;
}

const longestLineBytes = 75;
const eventLengthMs = 15 * 60_000;

// A calendar replaces an event only with a higher SEQUENCE, which must fit in 32 bits. Seconds since 2025 do.
const sequenceAt = (now: number): number => Math.max(0, Math.floor((now - Date.UTC(2025, 0)) / 1000));

const stamp = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

const escaped = (value: string): string => value.replace(/[\\;,]/g, "\\$&").replaceAll("\n", "\\n");

/** The limit counts bytes, and a line must not break inside a character. */
function foldLine(line: string): string {
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(longestLineBytes));
  return read === line.length ? line : `${line.slice(0, read)}\r\n${foldLine(` ${line.slice(read)}`)}`;
}

/** RFC 5545, with reminders two hours ahead. */
export function icalendar(maker: string, events: CalendarEvent[], now: number): string {
  const lines = events.flatMap(({ id, at, title, description, remind }) => [
    "BEGIN:VEVENT",
    `UID:${id}`,
    `DTSTAMP:${stamp(now)}`,
    `LAST-MODIFIED:${stamp(now)}`,
    `SEQUENCE:${sequenceAt(now)}`,
    `DTSTART:${stamp(at)}`,
    `DTEND:${stamp(at + eventLengthMs)}`,
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(description)}`,
    ...(remind
      ? ["BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT2H", `DESCRIPTION:${escaped(title)}`, "END:VALARM"]
      : []),
    "END:VEVENT",
  ]);
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", `PRODID:-//${escaped(maker)}//Reporting clock//EN`];
  return [...head, ...lines, "END:VCALENDAR"].map((line) => `${foldLine(line)}\r\n`).join("");
}
