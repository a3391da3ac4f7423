import { CommandError } from "../command";

export interface Place {
  file: string;
  line?: number;
}

export interface Problem extends Place {
  field: string;
  message: string;
}

export const problemIn = (entry: { locate: (field: string) => Place }, field: string, message: string): Problem => ({
  ...entry.locate(field),
  field,
  message,
});

export const describeProblem = ({ file, line, field, message }: Problem): string =>
  [line ? `${file}:${line}` : file, field, message].filter(Boolean).join(": ");

const byPlace = (a: Place, b: Place): number => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0);

/** Mistakes in `src/content`, one a line. */
export class ContentError extends CommandError {
  constructor(problems: Problem[]) {
    super([...new Set(problems.toSorted(byPlace).map(describeProblem))].join("\n"));
  }
}
