import type { Middleware } from "../context";

export const largestBodyBytes = 256 * 1024;

/** Reads and forgets what is left of a body, up to a cap. */
export async function discardBody({ body }: Request, mostBytes: number): Promise<void> {
  if (!body || body.locked) return;
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.byteLength;
      if (size > mostBytes) break;
    }
  } catch {
    // The visitor has left.
  }
}

/** A local server resets the connection when a body is left unread, and the answer is lost with it. */
export const discardUnreadBody: Middleware = async (c, next) => {
  await next();
  if (c.req.method !== "GET") await discardBody(c.req.raw, largestBodyBytes);
};
