import { parseArgs } from "node:util";
import { statuses } from "../../src/db/statuses";
import { CommandError, refuseSwallowedFlags } from "../command";
import { type Database, openDatabase } from "./database";
import { erase } from "./erase";
import { exportRows } from "./export";
import { mark } from "./mark";
import { list, show } from "./read";
import { oneLine } from "./terminal";

const help = `Usage: npm run enquiries -- <command>     (installed: npx varde enquiries <command>)

  list                        The inbox (new and replied), newest first
    --status <status>         ${statuses.join(", ")} or all; several with commas
    --since <date>            2026-06-05, 05.06.2026, "2026-06-05 14:00", or 7d for seven days back
    --search <text>           In all that the visitor sent, and any status; case does not matter
    --limit <number>          How many to show (100)
    --json                    JSON instead of a table

  show <reference>            One enquiry in full; takes --json

  mark <reference>… <status>  Set the status of one or more: ${statuses.join(", ")}

  export                      Every enquiry, as CSV for Norwegian Excel
    --out <file>              To a file instead of standard output
    --json                    JSON instead of CSV
    --email <address>         All that is stored on one person, for an access request
    --subscribers             The newsletter's subscribers instead
    --status, --since, --search   As for list

  erase --email <address>     Remove one person from every table, after showing what will go
    --yes                     Do not ask first

  --remote                    Use the deployed database, through wrangler's login, instead of the local one
  --help                      Show this text

Times are Oslo's, but UTC in JSON. A reference can be typed in any case, with or without its dash.`;

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;

const options = {
  status: text,
  since: text,
  search: text,
  limit: text,
  out: text,
  email: text,
  json: flag,
  subscribers: flag,
  yes: flag,
  remote: flag,
  help: { ...flag, short: "h" },
} as const;

const optionsOf = new Map<string, (keyof typeof options)[]>([
  ["list", ["status", "since", "search", "limit", "json"]],
  ["show", ["json"]],
  ["mark", []],
  ["export", ["status", "since", "search", "out", "json", "email", "subscribers"]],
  ["erase", ["email", "yes"]],
]);

export async function enquiries(args: string[]): Promise<void> {
  refuseSwallowedFlags("enquiries", Object.keys(options));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, ...words] = positionals;
  if (values.help || command === "help") return console.log(help);

  const allowed = optionsOf.get(command ?? "");
  if (!allowed)
    throw new CommandError(
      `${command ? `There is no command "${oneLine(command)}".` : "Name a command."} There are: ${[...optionsOf.keys()].join(", ")}. See --help.`,
    );
  const stray = Object.keys(values).find(
    (name) => name !== "remote" && !allowed.includes(name as keyof typeof options),
  );
  if (stray) throw new CommandError(`${command} takes no --${stray}. See --help.`);

  // Opened late, so that a mistake in the arguments is reported before a missing database.
  const database = (): Database => openDatabase(values.remote ?? false);
  const [first] = words;
  const last = words.at(-1);
  if (command === "show") {
    if (first === undefined || words.length > 1) throw new CommandError("show takes one reference: show KTR-4829");
    return show(database, first, values.json ?? false);
  }
  if (command === "mark") {
    if (last === undefined || words.length < 2)
      throw new CommandError("mark takes references, then a status: mark KTR-4829 replied");
    return mark(database, words.slice(0, -1), last);
  }
  if (first !== undefined)
    throw new CommandError(`${command} takes only options, not "${oneLine(first)}". See --help.`);
  if (command === "list") return list(database, values);
  if (command === "export") return exportRows(database, values);
  if (values.email === undefined) throw new CommandError("erase needs --email <address>.");
  return erase(database, values.email, values.yes ?? false);
}
