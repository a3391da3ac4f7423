import { readFileSync } from "node:fs";
import { Command } from "commander";
import { find, loadIndex, type SearchIndex } from "../../src/features/search/rules/find";
import { perLanguage } from "../../src/i18n/languages";
import { pathOnly } from "../../src/site/paths";
import { privatePath } from "../../src/site/private-files";
import { CommandError } from "../../tools/command";
import { buildContent } from "../../tools/content/build";
import { inProject } from "../../tools/paths";
import { readTrials, type Trial, withSlips } from "./queries";

function firstThree(index: SearchIndex, query: string): string[] {
  const { results } = find(index, query);
  return results.slice(0, 3).map(({ id }) => pathOnly(String(id)));
}

export async function scoreSearch(args: string[]): Promise<void> {
  const options = new Command("npm run search:score --")
    .description("Prints how often the right page is among a search's first three hits.")
    .option("--misses", "list the tuning queries that fail, with what they find instead")
    .option("--seed <number>", "draw other slips", "1")
    .parse(args, { from: "user" })
    .opts();

  if (!/^\d{1,4}$/.test(options.seed)) throw new CommandError("--seed takes a whole number from 0 to 9999.");
  await buildContent("ignore");
  const indexes = perLanguage((language) =>
    loadIndex(JSON.parse(readFileSync(inProject("public", privatePath(language, "search")), "utf8")).index, language),
  );

  function report(name: string, trials: Trial[], listMisses?: boolean): void {
    const misses = trials
      .map((trial) => ({ ...trial, found: firstThree(indexes[trial.language], trial.query) }))
      .filter(({ paths, found }) => !paths.some((path) => found.includes(path)));
    const right = trials.length - misses.length;
    console.log(
      `${name.padEnd(30)}${((100 * right) / trials.length).toFixed(1).padStart(6)} %  ${right} of ${trials.length}`,
    );
    if (listMisses)
      for (const { language, query, found } of misses)
        console.log(`  ${language}  ${query}: ${found.join(" ") || "nothing"}`);
  }

  for (const list of ["tuning", "held-out"] as const) {
    const trials = readTrials(list);
    // A miss that is looked at gets mended, and the held-out score would then mean nothing.
    const listMisses = options.misses && list === "tuning";
    report(`${list} queries`, trials, listMisses);
    report(`${list} queries with a slip`, withSlips(trials, Number(options.seed)), listMisses);
  }
}
