import { runTool } from "../command";
import { runStaticChecks, step } from "../static-checks";
import { openAccount } from "./cloudflare-api";
import { checkLaunch } from "./launch";
import type { Effects } from "./release";
import { readTarget } from "./target";
import { labelOfBuild } from "./version";

export const realEffects: Effects = {
  readTarget,
  checkLaunch,
  openAccount,
  checkSource: runStaticChecks,
  labelOfBuild,
  run(name, program, args, env) {
    step(name);
    runTool(program, args, env);
  },
};
