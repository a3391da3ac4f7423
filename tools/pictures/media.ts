import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { publish } from "../output";
import { inProject } from "../paths";

const drawingCode = createHash("sha256");
for (const name of readdirSync(inProject("tools/pictures")).sort())
  if (/^[a-z-]+\.ts$/.test(name)) drawingCode.update(readFileSync(inProject("tools/pictures", name)));
const codeVersion = drawingCode.digest("hex");

/** Publishes what this folder's code draws from `inputs`. Nothing is drawn again until one of the two changes. */
export const publishDrawn = (name: string, inputs: unknown, draw: () => Promise<Buffer> | string): Promise<string> =>
  publish(name, JSON.stringify([codeVersion, inputs]), draw);
