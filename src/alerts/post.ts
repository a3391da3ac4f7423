import { alertPolicy } from "./policy";
import { SendError } from "./send-error";

/** Posts JSON to a hook, and resolves to its answer if that is a 2xx. */
export async function postToHook(url: string, body: string, headers: Record<string, string> = {}): Promise<Response> {
  // Checked here, because the error from `fetch` would quote the URL, which is a secret.
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw new SendError("BAD_URL", "The hook's setting is not a whole URL");
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body,
    // A retired hook may redirect to a login page, whose 200 would pass for a delivery.
    redirect: "manual",
    signal: AbortSignal.timeout(alertPolicy.longestSendMs),
  });
  if (response.ok) return response;
  await response.body?.cancel();
  throw new SendError(`HTTP_${response.status}`, `The hook answered ${response.status}`);
}
