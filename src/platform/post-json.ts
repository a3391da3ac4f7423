const timeoutMs = 20_000;

export interface Failure {
  /** If it is `unknown`, the request may have arrived. */
  outcome: "refused" | "offline" | "unknown";
  status?: number;
  /** Our own explanation. A gateway's refusal has none, as a visitor cannot act on its text. */
  message?: string;
  errors?: Record<string, string>;
}

type Answer<Body> = { outcome: "accepted"; body: Body } | Failure;

/** With any other status of 500 or more, a gateway says that it lost the answer, not that the request failed. */
const isRefusal = (status: number): boolean => (status >= 400 && status <= 500) || status === 503;

/** `proof` is a field of the expected answer. A hotel's sign-in page also says 200, but lacks it. */
export async function readAnswer<Body>(response: Response, proof: keyof Body): Promise<Answer<Body>> {
  const { ok, status } = response;
  const body = Object(await response.json().catch(() => undefined));
  if (ok) return body[proof] ? { outcome: "accepted", body } : { outcome: "unknown" };
  if (!isRefusal(status)) return { outcome: "unknown", status };
  return typeof body.message === "string" && body.errors
    ? { outcome: "refused", status, message: body.message, errors: body.errors }
    : { outcome: "refused", status };
}

export async function postJson<Body>(url: string, fields: object, proof: keyof Body): Promise<Answer<Body>> {
  // Read first: a connection that drops later may have carried the request.
  const wasOffline = !navigator.onLine;
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
    signal: AbortSignal.timeout(timeoutMs),
  };
  try {
    return await readAnswer<Body>(await fetch(url, request), proof);
  } catch {
    return { outcome: wasOffline ? "offline" : "unknown" };
  }
}
