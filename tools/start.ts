import { runCommand, runTool } from "./command";
import { portToServe } from "./local/port";

await runCommand(async () => {
  const port = await portToServe();
  runTool("tsx", ["tools/build.ts"]);
  const { serve } = await import("./local/serve");
  await serve(port, [
    'npx wrangler d1 execute DB --local --command "SELECT * FROM inbox"',
    "npm run enquiries -- list --local",
  ]);
});
