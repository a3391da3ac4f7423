import { spawnSync } from "node:child_process";
import path from "node:path";
import { inProject } from "./paths";

/** A failure that the person at the terminal can mend. It is printed as its message alone. */
export class CommandError extends Error {}

export async function runCommand(main: () => Promise<void> | void): Promise<void> {
  // `… | head` closes the pipe early, which is no failure. Exiting at once could leave workerd running.
  process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || process.exitCode) return;
    console.error(`The output could not be written (${code}).`);
    process.exitCode = 1;
  });
  try {
    await main();
  } catch (thrown) {
    // Drizzle wraps what the database's driver throws.
    const error = thrown instanceof Error && thrown.cause instanceof CommandError ? thrown.cause : thrown;
    if (!(error instanceof CommandError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** Without `--`, npm takes a flag for its own, and a dry run would deploy for real. */
export function refuseSwallowedFlags(script: string, flags: string[]): void {
  const swallowed =
    process.env.npm_lifecycle_event === script &&
    flags.find((flag) => process.env[`npm_config_${flag.replaceAll("-", "_")}`]);
  if (swallowed)
    throw new CommandError(`npm kept --${swallowed} for itself. Put -- before the arguments: npm run ${script} -- …`);
}

export function step(name: string): void {
  console.log(`\n▸ ${name}`);
}

/** Keeps wrangler and Miniflare from calling anybody. */
export const quietWrangler = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** For a process that runs in the project's folder, and finds its tools by name. */
export function toolOptions(env: Record<string, string> = {}): { cwd: string; env: NodeJS.ProcessEnv } {
  const PATH = [inProject("node_modules/.bin"), process.env.PATH].join(path.delimiter);
  return { cwd: inProject(), env: { ...process.env, ...quietWrangler, ...env, PATH } };
}

/** Runs one of the project's tools, with its output shown. */
export function runTool(program: string, args: string[], env: Record<string, string> = {}, input?: string): void {
  const { status } = spawnSync(program, args, {
    ...toolOptions(env),
    stdio: [input === undefined ? "inherit" : "pipe", "inherit", "inherit"],
    input,
  });
  if (status !== 0) throw new CommandError(`Stopped: \`${[program, ...args].join(" ")}\` failed.`);
}

/** Runs a subcommand in a process of its own: with other variables, or so that its memory is given back. */
export function runSubcommand(args: string[], env: Record<string, string> = {}): void {
  runTool("tsx", ["tools/cli.ts", ...args], env);
}
