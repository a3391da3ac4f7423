// Every npm script starts here. Plain JavaScript, as it runs before anything is installed.
import "./install.mjs";

(await import("tsx/esm/api")).register();
await import("./cli.ts");
