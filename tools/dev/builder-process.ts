// Started by content-builder.ts, and ends when that disconnects.
import { CommandError } from "../command";
import { buildContent } from "../content/build";
import { startOutput } from "../output";

async function build(): Promise<boolean> {
  startOutput();
  try {
    await buildContent("show");
    return true;
  } catch (error) {
    console.error(error instanceof CommandError ? error.message : error);
    return false;
  }
}

process.on("message", async () => {
  const isBuilt = await build();
  if (process.connected) process.send?.(isBuilt);
});
