import { quietWrangler, runCommand, runTool } from "./command";
import { readDevVars } from "./local/dev-vars";
import { migrateLocal } from "./local/wrangler";
import { inProject } from "./paths";

await runCommand(async () => {
  runTool("tsx", ["tools/content/build.ts", "--drafts"]);
  readDevVars(inProject());
  await migrateLocal(inProject());
  Object.assign(process.env, quietWrangler);
  const { createServer } = await import("vite");
  const server = await createServer(
    process.env.PORT ? { server: { port: Number(process.env.PORT), strictPort: true } } : {},
  );
  await server.listen();
  server.printUrls();
});
