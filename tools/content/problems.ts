import { CommandError } from "../command";

export interface Place {
  file: string;
  line?: number;
}

export interface Problem extends Place {
  field: string;
  message: string;
  /** It is listed, and stops nothing. */
  isWarning?: boolean;
}

export const problemIn = (entry: { locate: (field: string) => Place }, field: string, message: string): Problem => ({
  ...entry.locate(field),
  field,
  message,
});

export const describeProblem = ({ file, line, field, message, isWarning }: Problem): string =>
  [line ? `${file}:${line}` : file, isWarning && "warning", field, message].filter(Boolean).join(": ");

/** The workflow command with which GitHub shows a problem on its line in a pull request. */
function annotationOf({ file, line, field, message, isWarning }: Problem): string {
  const place = `file=${file.replace(/[%\r\n:,]/g, encodeURIComponent)}${line ? `,line=${line}` : ""}`;
  const text = (field ? `${field}: ${message}` : message).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${isWarning ? "warning" : "error"} ${place}::${text}`;
}

const byPlace = (a: Place, b: Place): number => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0);

/** One a line. GitHub's log shows an annotation without its file, so there each problem is given in both forms. */
export function listProblems(problems: Problem[]): string {
  const sorted = problems.toSorted(byPlace);
  const annotations = process.env.GITHUB_ACTIONS ? sorted.map(annotationOf) : [];
  return [...new Set([...sorted.map(describeProblem), ...annotations])].join("\n");
}

export function printWarnings(warnings: Problem[]): void {
  if (warnings.length > 0) console.warn(listProblems(warnings));
}

/** Mistakes in `src/content`, with the warnings beside them. */
export class ContentError extends CommandError {
  constructor(readonly problems: Problem[]) {
    super(listProblems(problems));
  }
}
