import { galleryPath } from "../../src/site/paths";
import { CommandError, quietWrangler } from "../command";
import { inProject } from "../paths";
import { contentBuilder } from "./content-builder";
import { liveContent } from "./live-content";

export async function dev(): Promise<void> {
  Object.assign(process.env, quietWrangler);
  const builder = contentBuilder();
  const firstBuild = builder.build();
  // These are slow to load, so they do that while the content is built.
  const { createServer } = await import("vite");
  const { migrateLocal } = await import("../local/d1");
  const { ensureBrandKey } = await import("../local/dev-vars");
  ensureBrandKey(inProject());
  await migrateLocal(inProject());
  if (!(await firstBuild)) {
    builder.forgetCode();
    throw new CommandError("Stopped: the content could not be built.");
  }
  const { PORT } = process.env;
  const server = await createServer({
    plugins: [liveContent(builder)],
    server: PORT ? { port: Number(PORT), strictPort: true } : {},
  });
  await server.listen();
  server.printUrls();
  console.log(`  Every type of section: ${new URL(galleryPath, server.resolvedUrls?.local[0])}`);
  console.log(`  The editor: ${server.resolvedUrls?.local[0]}admin/`);
}
