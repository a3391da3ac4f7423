import { spawn } from "node:child_process";
import { once } from "node:events";
import { inSite } from "../../tools/paths";

export interface RunningSite {
  url: string;
  /** All that it has printed so far. */
  output: () => string;
  /** Signals the command alone, as npm does, or with `group` everything that it started. */
  stop: (signal?: NodeJS.Signals, group?: boolean) => Promise<void>;
}

/** Starts the built `varde` command in a folder, on a free port. */
export async function runSite(folder: string, program: string = inSite("dist/cli/varde.js")): Promise<RunningSite> {
  const child = spawn(process.execPath, [program], { cwd: folder, detached: true, env: { ...process.env, PORT: "0" } });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const address = /The site +(\S+)/.exec(output)?.[1];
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
