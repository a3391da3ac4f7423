import { randomBytes } from "node:crypto";
import input from "@inquirer/input";
import { Command } from "commander";
import { addressesIn } from "../../src/alerts/addresses";
import { isEmail } from "../../src/enquiries/fields";
import { CommandError, refuseSwallowedFlags, runTool, step } from "../command";
import { findDatabase, mailDestinations, refuseOutsideEu, secretNames, workersSubdomain } from "./account";
import { type AccountApi, openAccount } from "./cloudflare-api";
import { readOrigin } from "./launch";
import { placeholderDomain } from "./launch-problems";
import { remainingSteps } from "./remaining-steps";
import { editConfig, readTarget, type Target } from "./target";

const mailSettings = [
  { name: "MAIL_TO", flag: "mail-to", question: "Who gets the enquiries?" },
  { name: "MAIL_ON_CALL", flag: "mail-on-call", question: "Who else gets the urgent ones, if anyone?" },
  { name: "MAIL_JOBS", flag: "mail-jobs", question: "Who gets the job applications, if not the same?" },
  { name: "MAIL_FROM", flag: "mail-from", question: "Which address does the site send from?" },
];

const secrets = ["LINK_SECRET", "BRAND_ACCESS_KEY"];

const runWrangler = (args: string[], stdin?: string): void =>
  runTool("wrangler", [...args, "--env="], { WRANGLER_LOG: "warn" }, stdin);

const settingOf = ({ vars }: Target, name: string): string => String(vars[name] ?? "").trim();

function mistakeIn(name: string, typed: string): string | undefined {
  const addresses = addressesIn(typed);
  const wrong = addresses.find((address) => !isEmail(address));
  if (wrong) return `has "${wrong}", which is no address`;
  if (name === "MAIL_TO" && addresses.length === 0) return "needs an address, or several with commas between";
  return name === "MAIL_FROM" && addresses.length !== 1 ? "needs one address" : undefined;
}

/** Each setting that is still empty: from its flag, or else asked for as long as no recipient is set. */
async function chooseAddresses(program: Command, target: Target, sender: string): Promise<Record<string, string>> {
  const mayAsk = process.stdin.isTTY && !program.opts().dryRun && !settingOf(target, "MAIL_TO");
  const chosen: Record<string, string> = {};
  for (const { name, flag, question } of mailSettings) {
    const option = program.options.find((option) => option.name() === flag);
    const given: string | undefined = program.getOptionValue(option?.attributeName() ?? "");
    if (settingOf(target, name)) {
      console.log(`${name} is ${settingOf(target, name)} already. To change it, edit wrangler.toml.`);
      continue;
    }
    const suggested = name === "MAIL_FROM" ? sender : "";
    const ask = (): Promise<string> =>
      input({ message: question, default: suggested, validate: (typed) => mistakeIn(name, typed) ?? true });
    const typed = given ?? (mayAsk ? await ask() : suggested);
    const mistake = mistakeIn(name, typed);
    if (mistake && (typed || !program.opts().dryRun))
      throw new CommandError(`--${flag} ${mistake}. Nothing was changed.`);
    if (typed) chosen[name] = addressesIn(typed).join(", ");
  }
  return chosen;
}

/** Looks for it first, since an earlier run may have been stopped before it wrote the id. */
async function createDatabase(api: AccountApi, { environment, databaseName = "" }: Target): Promise<void> {
  if (!(await findDatabase(api, databaseName))) runWrangler(["d1", "create", databaseName, "--jurisdiction", "eu"]);
  const id = await findDatabase(api, databaseName);
  if (!id) throw new CommandError(`Cloudflare does not list ${databaseName} yet. Try again.`);
  await refuseOutsideEu(api, id);
  editConfig((config) => {
    const [database] = (environment ? config.env[environment] : config).d1_databases;
    database.database_id = id;
  });
}

function createSecret(name: string): void {
  const value = randomBytes(24).toString("hex");
  runWrangler(["secret", "put", name], value);
  if (name === "BRAND_ACCESS_KEY") console.log(`The brand page's key is ${value}. Keep it: it is not shown again.`);
}

/** Something that is missing. What exists gets no task, so a second run changes nothing. */
interface Task {
  title: string;
  run: (api: AccountApi) => Promise<void> | void;
}

/** Without an account, as in a dry run, it is taken to be empty. */
async function tasksFor(api: AccountApi | undefined, addresses: Record<string, string>): Promise<Task[]> {
  const production = readTarget("");
  const hasSecrets = api ? await secretNames(api, production.worker) : [];
  const destinations = api ? await mailDestinations(api) : [];
  const vars = { ...production.vars, ...addresses };
  const recipients = addressesIn([vars.MAIL_TO, vars.MAIL_ON_CALL, vars.MAIL_JOBS].join());
  return [
    ...[production, readTarget("preview")]
      .filter(({ databaseId }) => !databaseId)
      .map((target) => ({
        title: `Create the database ${target.databaseName} in the EU, and write its id in wrangler.toml`,
        run: (api: AccountApi) => createDatabase(api, target),
      })),
    ...secrets
      .filter((name) => !hasSecrets.includes(name))
      .map((name) => ({ title: `Make the secret ${name}`, run: () => createSecret(name) })),
    ...recipients
      .filter((address) => !destinations.includes(address.toLowerCase()))
      .map((address) => ({
        title: `Have Cloudflare mail ${address} a link, to verify it`,
        run: () => runWrangler(["email", "routing", "addresses", "create", address]),
      })),
  ];
}

export async function setup(args: string[]): Promise<void> {
  const program = new Command("npm run setup --")
    .description("Prepares your Cloudflare account, and lists the steps that remain. It changes nothing that is set.")
    .option("--dry-run", "print what it would do in an empty account, without logging in");
  for (const { flag, question } of mailSettings) program.option(`--${flag} <addresses>`, question);
  refuseSwallowedFlags("setup", ["dry-run", ...mailSettings.map(({ flag }) => flag)]);
  const { dryRun } = program.parse(args, { from: "user" }).opts();

  const { host } = new URL(await readOrigin());
  const production = readTarget("");
  const api = dryRun ? undefined : await openAccount(production.accountId);
  if (api) await workersSubdomain(api);

  // A sender on the sample's domain would stay, since what is set is never changed.
  const isSample = placeholderDomain.test(host);
  if (isSample) console.log(`Mail is not set up, since ${host} is a placeholder. Run this again with your own origin.`);
  const sender = `site@notify.${host.replace(/^www\./, "")}`;
  const addresses = isSample ? {} : await chooseAddresses(program, production, sender);
  for (const [name, value] of Object.entries(addresses))
    console.log(`${dryRun ? "Would set" : "Setting"} ${name} to ${value}.`);
  if (api) editConfig((config) => Object.assign(config.vars, addresses));

  for (const { title, run } of await tasksFor(api, addresses)) {
    if (api) {
      step(title);
      await run(api);
    } else console.log(`Would: ${title}.`);
  }
  console.log(remainingSteps(host, settingOf(production, "MAIL_FROM") || addresses.MAIL_FROM || sender));
}
