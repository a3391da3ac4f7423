import { type ChildProcess, fork } from "node:child_process";
import { inProject } from "../paths";

export interface ContentBuilder {
  /** Prints the mistakes, and resolves to whether there were none. */
  build: () => Promise<boolean>;
  /** Node never forgets a module that it has imported, so after a change to the code the process must be a new one. */
  forgetCode: () => void;
}

/** Builds the content in a process that stays, so that a save need not wait for the compiler to load. */
export function contentBuilder(): ContentBuilder {
  let child: ChildProcess | undefined;
  let queue = Promise.resolve(true);

  function buildOnce(): Promise<boolean> {
    if (!child?.connected) child = fork(inProject("tools/dev/builder-process.ts"), { execArgv: ["--import", "tsx"] });
    const asked = child.removeAllListeners("message").removeAllListeners("exit");
    asked.send("build");
    return new Promise((resolve) => asked.on("message", resolve).on("exit", () => resolve(false)));
  }

  return {
    build() {
      queue = queue.then(buildOnce);
      return queue;
    },
    forgetCode: () => void queue.then(() => child?.connected && child.disconnect()),
  };
}
