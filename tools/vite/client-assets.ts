import { readFileSync } from "node:fs";
import path from "node:path";
import type { Manifest, Plugin } from "vite";
import { inProject, inSite } from "../paths.ts";

const id = "virtual:client-assets";

export const clientEntries = { script: "src/client/main.ts", stylesheet: "src/client/styles/index.css" };

function clientSources(): Record<string, string> {
  const font = (weight: number): string =>
    path.posix.relative(inProject(), inSite(`.generated/schibsted-${weight}.woff2`));
  return { ...clientEntries, regularFont: font(400), boldFont: font(700) };
}

function builtAddresses(): Record<string, string | string[]> {
  const manifest: Manifest = JSON.parse(readFileSync(inSite("dist/client/.vite/manifest.json"), "utf8"));
  const named = Object.entries(clientSources()).map(([name, source]) => [name, `/${manifest[source]?.file}`]);
  // The incident page's offline copy stores every chunk, since its HTML names only the first.
  const scripts = Object.values(manifest).flatMap(({ file }) => (/^assets\/.*\.js$/.test(file) ? [`/${file}`] : []));
  return { ...Object.fromEntries(named), scripts };
}

const devAddresses = (): Record<string, string | string[]> => ({
  ...Object.fromEntries(Object.entries(clientSources()).map(([name, source]) => [name, `/${source}`])),
  script: "/tools/dev/browser-entry.ts",
  scripts: [],
});

/** Tells the Worker where the browser's files are. The browser is built first, so that their hashes are known. */
export function clientAssets(): Plugin {
  return {
    name: "client-assets",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return undefined;
      const addresses = this.environment.config.mode === "development" ? devAddresses() : builtAddresses();
      return Object.entries(addresses)
        .map(([name, address]) => `export const ${name} = ${JSON.stringify(address)};`)
        .join("\n");
    },
  };
}
