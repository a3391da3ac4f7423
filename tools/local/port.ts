import { type AddressInfo, createServer } from "node:net";
import { CommandError } from "../command";

export const host = "127.0.0.1";

/** `PORT`, or 8787, once it is known to be free. For 0 it is any free one. */
export async function freePort(): Promise<number> {
  const wanted = process.env.PORT?.trim() || "8787";
  if (!/^\d+$/.test(wanted) || Number(wanted) > 65_535)
    throw new CommandError(`PORT must be a number up to 65535, not "${wanted}".`);
  const probe = createServer();
  return new Promise<number>((resolve, reject) => {
    probe.once("error", ({ code }: NodeJS.ErrnoException) => {
      reject(
        new CommandError(
          `Port ${wanted} ${code === "EADDRINUSE" ? "is already in use" : "cannot be opened"}. Set PORT to another one.`,
        ),
      );
    });
    probe.listen(Number(wanted), host, () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => resolve(port));
    });
  });
}
