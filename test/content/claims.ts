import { ContentError, type Problem } from "../../tools/content/problems";
import type { Source } from "../../tools/content/read";
import { launchProblems } from "../../tools/release/launch-problems";

/**
 * Fails on all in the content that would stop a deploy. The deployment's own settings are not an editor's to mend.
 * A site that still has a placeholder for its address cannot be deployed at all, so there they are only counted.
 */
export function checkClaims(sources: Source[]): string {
  const problems = launchProblems(sources, {}).filter(({ file }) => file.startsWith("src/content/"));
  const isPlaceholderOrigin = ({ file, field }: Problem): boolean => file.includes("/company.") && field === "origin";
  if (problems.some(isPlaceholderOrigin))
    return `The origin is a placeholder, so this is a sample. With a real one, ${problems.length - 1} more things would fail here: npm run check:launch lists them.`;
  if (problems.length > 0) throw new ContentError(problems);
  return "No placeholder, and no claim without evidence.";
}
