import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import getPort from "get-port";
import { inSite } from "../../tools/paths";

export interface RunningSite {
  url: string;
  /** All that it has printed so far. */
  output: () => string;
  /** Signals the command alone, as npm does, or with `group` everything that it started. */
  stop: (signal?: NodeJS.Signals, group?: boolean) => Promise<void>;
}

/** Resolves when the server has printed its address. */
async function runServer(program: string, args: string[], { cwd, env }: SpawnOptions): Promise<RunningSite> {
  const child = spawn(program, args, { cwd, detached: true, env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += stripVTControlCharacters(String(text));
        const address = /(?:The site|Local:) +(http:\/\/[\d.:]+)/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  return {
    url,
    output: () => output,
    async stop(signal = "SIGTERM", group = false) {
      if (child.pid && child.exitCode === null && !child.signalCode)
        process.kill(group ? -child.pid : child.pid, signal);
      await exited;
    },
  };
}

/** Starts the built `varde` command in a folder, on a free port. */
export const runSite = (folder: string, program: string = inSite("dist/cli/varde.js")): Promise<RunningSite> =>
  runServer(process.execPath, [program], { cwd: folder, env: { PORT: "0" } });

/** Starts the command that a copy of the project has built. */
export const runProject = (project: string): Promise<RunningSite> =>
  runServer(process.execPath, ["dist/cli/varde.js"], { cwd: project, env: { PORT: "0", VARDE_SITE: "" } });

/** Starts `npm run dev` in a project's folder, on a free port. */
export async function runDev(project: string, env: NodeJS.ProcessEnv = {}): Promise<RunningSite> {
  const settings = { PORT: String(await getPort()), VARDE_SITE: "", NODE_ENV: "development", ...env };
  return runServer("npm", ["run", "dev", "--prefix", project], { cwd: project, env: settings });
}
