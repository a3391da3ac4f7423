// Started by content-builder.ts, and ends when that disconnects.
import { CommandError } from "../command";
import { buildContent } from "../content/build";
import { startOutput } from "../output";

const answer = (isBuilt: boolean): void => void (process.connected && process.send?.(isBuilt));

process.on("message", () => {
  startOutput();
  buildContent("show", () => answer(true)).catch((error) => {
    console.error(error instanceof CommandError ? error.message : error);
    answer(false);
  });
});
