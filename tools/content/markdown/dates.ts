// `18. september` is a date, where Markdown sees item 18 of a list.

const months = "januar februar mars april mai juni juli august september oktober november desember".split(" ");
const month = `(?:${months.join("|")}|(?:${months.map((name) => name.slice(0, 3)).join("|")}|sept)\\.?)(?!\\p{L})`;
const dateLine = new RegExp(`^([\\s>*+-]*\\d{1,2}\\.) (?=${month})`, "u");
const dateAsLabel = new RegExp(`^[\\s>]*\\d{1,2}\\. ${month}(?: \\d{4})?(?: kl\\. \\d+(?:[.:]\\d+)?)? ?[:–—-]`, "u");
const leadingMonth = new RegExp(`^${month}`, "iu");

export const startsWithMonth = (text: string): boolean => leadingMonth.test(text);

// These stand in for the space after a day while the text is parsed. They are noncharacters, which no file may hold.
const [inSentence, inTimeline] = ["\ufdd0", "\ufdd1"];

export function protectDates(markdown: string): string {
  const lines = markdown.split("\n");
  return lines
    .map((line, index) => {
      const isEntry = dateAsLabel.test(line) || dateLine.test(lines[index - 1] ?? "");
      return line.replace(dateLine, `$1${isEntry ? inTimeline : inSentence}`);
    })
    .join("\n");
}

export const restoreDates = (text: string): string => text.replace(/[\ufdd0\ufdd1]/g, " ");

/** An entry of a timeline, such as `18. september: …`, keeps its own line. */
export const startsTimelineEntry = (text: string): boolean => /^\d+\.\ufdd1/.test(text);
