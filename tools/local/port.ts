import getPort from "get-port";
import { CommandError } from "../command";

export const host = "127.0.0.1";

/** `PORT`, or 8787, and any free one for 0. Checked before the server starts, as workerd meets a taken port with a stack trace. */
export async function portToServe(): Promise<number> {
  const typed = process.env.PORT?.trim() || "8787";
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535)
    throw new CommandError(`PORT must be a number up to 65535, not "${typed}".`);
  const wanted = Number(typed);
  const port = await getPort({ host, port: wanted });
  if (wanted > 0 && port !== wanted)
    throw new CommandError(`Port ${wanted} is already in use, or not allowed. Set PORT to another one.`);
  return port;
}
