import { parseArgs } from "node:util";
import { statuses } from "../../src/db/statuses";
import { fieldNames } from "../../src/enquiries/fields";
import { CommandError, refuseSwallowedFlags } from "../command";
import { add, flagOf } from "./add";
import { type Database, openDatabase } from "./database";
import { eraseEnquiries, erasePerson } from "./erase";
import { exportRows } from "./export";
import { markFound, markReferences } from "./mark";
import { list, show } from "./read";
import { oneLine } from "./terminal";

const fieldFlags = fieldNames.map(flagOf);

const help = `Usage: npm run enquiries -- <command>     (installed: npx varde enquiries <command>)

  list                        The inbox (new and replied), newest first
    --status <status>         ${statuses.join(", ")} or all; several with commas
    --since <date>            2026-06-05, 05.06.2026, "2026-06-05 14:00", or 7d for seven days back
    --search <text>           In all that the visitor sent and the notes, in any status. Case does not
                              matter, nor how a phone number is spaced
    --limit <number>          How many to show (100)
    --json                    JSON instead of a table

  show <reference>            One enquiry in full; takes --json

  mark <reference>… <status>  Set the status of one or more: ${statuses.join(", ")}
    --note <text>             Add a note, with the time

  mark --search <text> <status>   The same for the new ones that list finds, after showing them
    --status, --since         As for list, but --status is new unless given
    --yes                     Do not ask first

  add                         Record a lead that came by phone. It takes a name, a phone number
                              or an address, and a message
    ${fieldFlags.map((name) => `--${name}`).join(", ")}
    --topic <id>              A service, solution or job (general)
    --language <en|no>        The language to answer in (no)
    --note <text>             As for mark; --json gives the reference as JSON

  export                      Every enquiry, as CSV for Norwegian Excel
    --out <file>              To a file instead of standard output
    --json                    JSON instead of CSV
    --email <address>         All that is stored on one person, for an access request
    --subscribers             The newsletter's subscribers instead
    --status, --since, --search   As for list

  erase --email <address>     Remove one person from every table, after showing what will go
  erase <reference>…          The same for single enquiries, such as a lead with no address
    --yes                     Do not ask first

  --remote                    Use the deployed database, through wrangler's login, instead of the local one
  --help                      Show this text

Times are Oslo's, but UTC in JSON. A reference can be typed in any case, with or without its dash.`;

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;

const options = {
  ...Object.fromEntries(fieldFlags.map((name) => [name, text])),
  status: text,
  since: text,
  search: text,
  limit: text,
  out: text,
  email: text,
  note: text,
  topic: text,
  language: text,
  json: flag,
  subscribers: flag,
  yes: flag,
  remote: flag,
  help: { ...flag, short: "h" },
} as const;

const optionsOf = new Map<string, string[]>([
  ["list", ["status", "since", "search", "limit", "json"]],
  ["show", ["json"]],
  ["mark", ["note", "search", "status", "since", "yes"]],
  ["add", [...fieldFlags, "topic", "language", "note", "json"]],
  ["export", ["status", "since", "search", "out", "json", "email", "subscribers"]],
  ["erase", ["email", "yes"]],
]);

export async function enquiries(args: string[], open: (remote: boolean) => Database = openDatabase): Promise<void> {
  refuseSwallowedFlags("enquiries", Object.keys(options));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, ...words] = positionals;
  if (values.help || command === "help") return console.log(help);

  const allowed = optionsOf.get(command ?? "");
  if (!allowed)
    throw new CommandError(
      `${command ? `There is no command "${oneLine(command)}".` : "Name a command."} There are: ${[...optionsOf.keys()].join(", ")}. See --help.`,
    );
  const stray = Object.keys(values).find((name) => name !== "remote" && !allowed.includes(name));
  if (stray) throw new CommandError(`${command} takes no --${stray}. See --help.`);

  // Opened late, so that a mistake in the arguments is reported before a missing database.
  const database = (): Database => open(values.remote ?? false);
  const [first] = words;
  const last = words.at(-1);
  if (command === "show") {
    if (first === undefined || words.length > 1) throw new CommandError("show takes one reference: show KTR-4829");
    return show(database, first, values.json ?? false);
  }
  if (command === "mark") {
    const { search, status, since } = values;
    if (search !== undefined && last !== undefined && words.length === 1) return markFound(database, last, values);
    if ((search ?? status ?? since) === undefined && last !== undefined && words.length > 1)
      return markReferences(database, words.slice(0, -1), last, values.note);
    throw new CommandError(
      "mark takes references or a search, then a status: mark KTR-4829 replied, or mark --search casino spam",
    );
  }
  if (command === "erase") {
    if (values.email !== undefined && first === undefined) return erasePerson(database, values.email, values.yes);
    if (values.email === undefined && first !== undefined) return eraseEnquiries(database, words, values.yes);
    throw new CommandError("erase takes either --email <address> or references.");
  }
  if (first !== undefined)
    throw new CommandError(`${command} takes only options, not "${oneLine(first)}". See --help.`);
  if (command === "add") return add(database, values);
  return command === "list" ? list(database, values) : exportRows(database, values);
}
