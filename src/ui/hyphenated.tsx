import type { ReactNode } from "react";
import firstParts from "../../.generated/word-breaks.txt?raw";

// `breakWordsAfter` in the firm's brand.yaml, one a line. Browsers often lack a Bokmål dictionary.
const breakPoint = firstParts && new RegExp(`(${firstParts.replaceAll("\n", "|")})(?=[a-zà-ÿ]{5})`, "giu");

/**
 * Text whose long compounds break only when a whole line is too narrow for them.
 * A browser uses a soft hyphen whenever that fills a line better, so each such word gets a box of its own.
 */
export function hyphenated(text: string): ReactNode {
  if (!breakPoint) return text;
  const soft = text.replace(/[^\s-]{14,}/g, (word) => word.replace(breakPoint, "$1\u00ad"));
  if (soft === text) return text;
  const parts = soft.split(/(\S*\u00ad\S*)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: words have no id, and never move
      <span key={index} className="long-word">
        {part}
      </span>
    ),
  );
  // One element, because a flex parent would drop the spaces between several.
  return <span>{parts}</span>;
}
