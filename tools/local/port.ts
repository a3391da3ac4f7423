import getPort from "get-port";
import { CommandError } from "../command";

export const host = "127.0.0.1";

/** `PORT`, or 8787. For 0 it is a free one, chosen now because the links in mails need it. */
export async function portToServe(): Promise<number> {
  const typed = process.env.PORT?.trim() || "8787";
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535)
    throw new CommandError(`PORT must be a number up to 65535, not "${typed}".`);
  return Number(typed) || getPort({ host });
}
