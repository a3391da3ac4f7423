import { runSubcommand } from "./command";
import { portToServe } from "./local/port";

export async function start(): Promise<void> {
  const port = await portToServe();
  runSubcommand(["build"]);
  const { serve } = await import("./local/serve");
  await serve(port, [
    'npx wrangler d1 execute DB --local --command "SELECT * FROM inbox"',
    "npm run enquiries -- list --local",
  ]);
}
