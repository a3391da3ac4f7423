import { DateTime } from "luxon";
import { type Status, statuses } from "../../src/db/statuses";
import { readReference } from "../../src/enquiries/reference";
import { osloTime, osloZone } from "../../src/i18n/oslo-time";
import { CommandError } from "../command";
import { literal } from "./database";
import { type Match, searchFor } from "./search";
import { oneLine } from "./terminal";

export function referenceFrom(typed: string): string {
  const reference = readReference(typed);
  if (!reference) throw new CommandError(`"${oneLine(typed)}" is no reference. One looks like KTR-4829.`);
  return reference;
}

export function statusFrom(typed: string): Status {
  const status = statuses.find((known) => known === typed.toLowerCase());
  if (!status) throw new CommandError(`"${oneLine(typed)}" is no status. There are: ${statuses.join(", ")}.`);
  return status;
}

function sinceFrom(typed: string): string {
  const days = /^(\d{1,5})d$/i.exec(typed)?.[1];
  const options = { zone: osloZone };
  const readings = days
    ? [DateTime.now().minus({ days: Number(days) })]
    : [
        DateTime.fromFormat(typed, "d.M.yyyy", options),
        ...(/^\d{4}-/.test(typed) ? [DateTime.fromISO(typed.replace(" ", "T"), options)] : []),
      ];
  const time = readings.find(({ isValid }) => isValid);
  if (!time) throw new CommandError(`"${oneLine(typed)}" is no date. Write 2026-06-05, 05.06.2026 or 7d.`);
  return time.toJSDate().toISOString();
}

const longestNote = 1000;

/** One line of the `note` column, such as `2026-06-05 14:30 replied: Offer sent`. */
export function noteFrom(typed: string, status: Status): string {
  const text = oneLine(typed);
  if (!text || [...text].length > longestNote) throw new CommandError(`--note takes 1 to ${longestNote} characters.`);
  return `${osloTime(new Date().toISOString())} ${status}: ${text}`;
}

export interface Filter {
  status?: string | undefined;
  since?: string | undefined;
  search?: string | undefined;
}

export function matchOf({ status, since, search }: Filter): Match {
  const found = search ? searchFor(search) : undefined;
  const conditions = [
    status !== undefined &&
      status.toLowerCase() !== "all" &&
      // The plus keeps SQLite on the index that gives the order, which it can leave early, instead of sorting every open row.
      `+status IN (${status.split(",").map((typed) => `'${statusFrom(typed.trim())}'`)})`,
    since !== undefined && `created_at >= ${literal(sinceFrom(since.trim()))}`,
    found?.where,
  ];
  return { where: conditions.filter(Boolean).join(" AND ") || "1", matches: found?.matches ?? (() => true) };
}
