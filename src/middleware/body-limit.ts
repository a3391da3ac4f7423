import type { App, Middleware } from "../context";

export const largestBodyBytes = 256 * 1024;

const mostDiscardedBytes = 64 * 1024 * 1024;

async function readCapped(stream: ReadableStream<Uint8Array>): Promise<App["Variables"]["body"]> {
  let chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.byteLength;
      if (size > mostDiscardedBytes) break;
      if (size > largestBodyBytes) chunks = [];
      else chunks.push(chunk);
    }
  } catch {
    return "unreadable";
  }
  return size > largestBodyBytes ? "too large" : new Blob(chunks as BlobPart[]).bytes();
}

/** Reads every body before anything can refuse it: an answer that leaves one unread resets the connection. */
export const readBody: Middleware = async (c, next) => {
  const { body } = c.req.raw;
  c.set("body", body ? await readCapped(body) : new Uint8Array());
  await next();
};
