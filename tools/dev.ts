import { quietWrangler, runSubcommand } from "./command";
import { migrateLocal } from "./local/d1";
import { ensureBrandKey } from "./local/dev-vars";
import { inProject } from "./paths";

export async function dev(): Promise<void> {
  runSubcommand(["build:content", "--drafts"]);
  ensureBrandKey(inProject());
  await migrateLocal(inProject());
  Object.assign(process.env, quietWrangler);
  const { createServer } = await import("vite");
  const server = await createServer(
    process.env.PORT ? { server: { port: Number(process.env.PORT), strictPort: true } } : {},
  );
  await server.listen();
  server.printUrls();
}
