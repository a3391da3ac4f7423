import { Command, CommanderError, Option } from "commander";
import type { Database } from "../../src/db/database";
import { statuses } from "../../src/db/statuses";
import { fieldNames } from "../../src/enquiries/fields";
import { defaultLanguage, languages } from "../../src/i18n/languages";
import { CommandError, refuseSwallowedFlags } from "../command";
import type { Connection } from "../local/d1";
import type { AddOptions } from "./add";
import * as read from "./arguments";
import type { connect, Purpose } from "./database";
import type { ExportOptions } from "./export";
import type { MarkOptions } from "./mark";

// Each action imports its own code, so that a command loads no more than it needs.

/** Opens the database. An action calls it only once its arguments are checked. */
type Open = (purpose?: Purpose) => Promise<Database>;

const json = new Option("--json", "print JSON");
const yes = new Option("--yes", "do not ask first");
const note = new Option("--note <text>", "add a note, with the time").argParser(read.noteFrom);
const email = new Option("--email <address>", "all that is stored on one person")
  .argParser(read.emailFrom)
  .conflicts(["status", "topic", "since", "search"]);
const also = new Option("--also <address or reference>", "include a near match; can be repeated").argParser(
  (typed, earlier: string[] = []) => [...earlier, (typed.includes("@") ? read.emailFrom : read.referenceFrom)(typed)],
);

const withFilters = (command: Command): Command =>
  command
    .option("--status <statuses>", `${statuses.join(", ")} or all; several with commas`, read.statusesFrom)
    .option("--topic <ids>", "a service, solution or job", (typed) => typed.split(",").map(read.topicFrom))
    .option("--since <date>", '2026-06-05, 05.06.2026, "2026-06-05 14:00", or 7d for seven days', read.sinceFrom)
    .option("--search <text>", "in all that the visitor sent, and the notes", read.searchFrom);

function addReadingCommands(program: Command, open: Open): void {
  withFilters(program.command("list"))
    .description("the inbox, newest first; a search covers every status")
    .option("--limit <number>", "how many to show", read.limitFrom, 100)
    .addOption(json)
    .action(async (options) => (await import("./read")).list(await open(), options));

  program
    .command("show")
    .description("one enquiry in full")
    .argument("<reference>", "in any case, with or without its dash", read.referenceFrom)
    .addOption(json)
    .action(async (reference, options) => (await import("./read")).show(await open(), reference, options.json));

  program
    .command("report")
    .description("each month's leads by topic, page and campaign, and the time to a reply")
    .addOption(json)
    .action(async (options) => (await import("./report")).report(await open(), options.json));

  withFilters(program.command("export"))
    .description("every enquiry, as CSV for Norwegian Excel")
    .option("--out <file>", "to a file instead of standard output")
    .addOption(json)
    .addOption(new Option("--plain", "RFC 4180 CSV for another program, with values as stored").conflicts("json"))
    .addOption(new Option("--subscribers", "the newsletter's instead").conflicts(["status", "topic", "search"]))
    .addOption(email)
    .addOption(also)
    .action(async (options: ExportOptions) => {
      if (options.also && !options.email) throw new CommandError("--also goes with --email.");
      await (await import("./export")).exportRows(await open(), options);
    });
}

function addChangingCommands(program: Command, open: Open): void {
  withFilters(program.command("mark"))
    .description("set the status of enquiries, or of the new ones that the filters find")
    .usage("[references...] <status> [options]")
    .argument("<words...>", `references, then one of: ${statuses.join(", ")}`)
    .option("--limit <number>", "only so many of the newest", read.limitFrom)
    .addOption(note)
    .addOption(yes)
    .action(async (words: string[], options: MarkOptions) => {
      const status = read.statusFrom(words.at(-1) ?? "");
      const references = words.slice(0, -1).map(read.referenceFrom);
      const hasFilter =
        (options.search ?? options.status ?? options.topic ?? options.since ?? options.limit) !== undefined;
      if (hasFilter === references.length > 0)
        throw new CommandError("mark takes references or filters: mark KTR-4829 replied, or mark --since 1d spam");
      const { markFound, markReferences } = await import("./mark");
      const db = await open();
      await (hasFilter ? markFound(db, status, options) : markReferences(db, references, status, options.note));
    });

  const adding = program.command("add").description("record a lead that came by phone");
  for (const name of fieldNames) adding.option(`${read.flagOf(name)} <text>`);
  // A caller most often speaks the site's local language.
  const localLanguage = languages.find((language) => language !== defaultLanguage) ?? defaultLanguage;
  adding
    .option("--topic <id>", "a service, solution or job", read.topicFrom, "general")
    .option("--language <code>", `to answer in: ${languages.join(" or ")}`, read.languageFrom, localLanguage)
    .addOption(note)
    .addOption(json)
    .action(async (options: AddOptions) => {
      const { add, enquiryFrom } = await import("./add");
      const enquiry = enquiryFrom(options);
      await add(await open(), enquiry, options);
    });

  program
    .command("erase")
    .description("remove a person from every table, or single enquiries")
    .argument("[references...]")
    .addOption(email)
    .addOption(also)
    .addOption(yes)
    .action(async (typed: string[], options: { email?: string; also?: string[]; yes?: boolean }) => {
      const references = typed.map(read.referenceFrom);
      if (options.email ? references.length > 0 : references.length === 0 || options.also)
        throw new CommandError("erase takes either references, or --email <address> and any --also.");
      const { erase, findPerson } = await import("./person");
      const { enquiriesNamed } = await import("./find");
      const db = await open();
      const records = options.email
        ? await findPerson(db, options.email, options.also)
        : { enquiries: await enquiriesNamed(db, references), subscriptions: [] };
      await erase(db, records, options.yes);
    });

  program
    .command("unsubscribe")
    .description("take an address off the newsletter, and keep its enquiries")
    .argument("<address>", "in any case", read.emailFrom)
    .addOption(also)
    .addOption(yes)
    .action(async (address, options) => {
      const { erase, findPerson } = await import("./person");
      const db = await open();
      await erase(db, await findPerson(db, address, options.also, "newsletter"), options.yes);
    });
}

function addBackupCommands(program: Command, open: Open): void {
  program
    .command("backup")
    .description("write every row to a file")
    .requiredOption("--out <file>")
    .action(async (options) => (await import("./backup")).backUp(await open("backup"), options.out));

  program
    .command("restore")
    .description("add the rows, notes and later statuses of a backup that the database lacks")
    .argument("<file>", "from backup, or from wrangler d1 export")
    .option("--missing-only", "change no row that the database has")
    .addOption(yes)
    .action(async (file, options) => {
      const backup = await (await import("./backup")).readBackup(file);
      await (await import("./restore")).restore(await open("restore"), backup, options);
    });
}

/** npm prints the script's name on standard output, and no program could read data that starts with that. */
function refuseBannerInData(_: Command, action: Command): void {
  const { json, out } = action.opts();
  const printsData = out === undefined && (json || action.name() === "export");
  const hasBanner = process.env.npm_lifecycle_event === "enquiries" && process.env.npm_config_loglevel !== "silent";
  if (printsData && hasBanner && !process.stdout.isTTY)
    throw new CommandError("npm has put its banner in this output. Use export --out <file>, or npm run -s enquiries.");
}

/** A test passes its own `connectTo`. */
export async function enquiries(args: string[], connectTo?: typeof connect): Promise<void> {
  const program = new Command("varde enquiries")
    .description("In the project: npm run enquiries -- <command>. Times are Oslo's, but UTC in JSON and plain CSV.")
    .addOption(new Option("--local", "use this machine's database").conflicts("remote"))
    .option("--remote", "use the deployed site's database, through wrangler's login")
    .configureHelp({ showGlobalOptions: true })
    .hook("preAction", refuseBannerInData)
    .exitOverride();
  let connection: Connection | undefined;
  const open: Open = async (purpose = "query") => {
    connection = await (connectTo ?? (await import("./database")).connect)(program.opts(), purpose);
    return connection.db;
  };
  for (const addCommands of [addReadingCommands, addChangingCommands, addBackupCommands]) addCommands(program, open);

  const flags = [program, ...program.commands].flatMap(({ options }) => options.map((option) => option.name()));
  refuseSwallowedFlags("enquiries", flags);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its message.
    process.exitCode = error.exitCode;
  } finally {
    await connection?.close();
  }
}
