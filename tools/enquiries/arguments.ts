import { DateTime } from "luxon";
import { type Status, statuses } from "../../src/db/statuses";
import { readReference } from "../../src/enquiries/reference";
import { osloZone } from "../../src/i18n/oslo-time";
import { CommandError } from "../command";
import { contains, literal } from "./database";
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

export interface Filter {
  status?: string | undefined;
  since?: string | undefined;
  search?: string | undefined;
}

const searchedValues = [
  ...["reference", "first_name", "last_name", "email", "phone", "company", "topic", "source_page", "message"],
  "replace(reference, '-', '')",
  "replace(phone, ' ', '')",
];
const searched = `(${searchedValues.map((value) => `coalesce(${value}, '')`).join(" || ' ' || ")})`;

export function conditionOf({ status, since, search }: Filter): string {
  const conditions = [
    status !== undefined &&
      status.toLowerCase() !== "all" &&
      `status IN (${status.split(",").map((typed) => `'${statusFrom(typed.trim())}'`)})`,
    since !== undefined && `created_at >= ${literal(sinceFrom(since.trim()))}`,
    search && contains(searched, search),
  ];
  return conditions.filter(Boolean).join(" AND ") || "1";
}
