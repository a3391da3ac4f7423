import type { Middleware } from "../context";

const mostDiscardedBytes = 1024 * 1024;
// Enough that someone who posts a large file to a form by mistake gets our 413.
const mostDiscardedWhenTooLarge = 64 * 1024 * 1024;

async function discard(reader: ReadableStreamDefaultReader<Uint8Array>, mostBytes: number): Promise<void> {
  for (let size = 0; size <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) return;
    size += value.byteLength;
  }
}

/** workerd resets the connection when a body is left unread, and the client can lose the answer with it. */
export const discardUnreadBody: Middleware = async (c, next) => {
  if (c.req.method === "GET" || c.req.method === "HEAD" || !c.req.raw.body) return next();
  // The routes read through a stream of their own, as Hono's `bodyLimit` never unlocks the one that it gives up on.
  const reader = c.req.raw.body.getReader();
  const body = new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await reader.read();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    // No reading ahead: a request's body allows one pending read at a time.
    { highWaterMark: 0 },
  );
  c.req.raw = new Request(c.req.raw, { body });
  await next();
  // A read fails when the visitor has left.
  await discard(reader, c.res.status === 413 ? mostDiscardedWhenTooLarge : mostDiscardedBytes).catch(() => {});
};
