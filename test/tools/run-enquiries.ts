import { Readable } from "node:stream";
import { vi } from "vitest";
import { runCommand } from "../../tools/command";
import { enquiries } from "../../tools/enquiries/cli";

interface Result {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs `varde enquiries` in this process. `answer` is all that is on its standard input. */
export async function runEnquiries(
  args: string[],
  connect: Parameters<typeof enquiries>[1],
  answer: string = "",
): Promise<Result> {
  const printed = { stdout: "", stderr: "" };
  const input = Readable.from([answer]);
  const printTo = (stream: keyof typeof printed) => (text: unknown) => {
    printed[stream] += text;
    return true;
  };
  vi.spyOn(console, "log").mockImplementation((line) => printTo("stdout")(`${line}\n`));
  vi.spyOn(console, "error").mockImplementation((line) => printTo("stderr")(`${line}\n`));
  vi.spyOn(process.stdout, "write").mockImplementation(printTo("stdout"));
  vi.spyOn(process.stderr, "write").mockImplementation(printTo("stderr"));
  vi.spyOn(process.stdout, "on").mockReturnThis();
  vi.spyOn(process, "stdin", "get").mockReturnValue(input as unknown as typeof process.stdin);
  try {
    await runCommand(() => enquiries(args, connect));
    return { ...printed, status: Number(process.exitCode ?? 0) };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}
