import pRetry from "p-retry";
import { CommandError } from "../command";
import { wrangler } from "../local/wrangler";

/** Cloudflare's refusal of a request, with its own error code. */
export class ApiError extends CommandError {
  constructor(
    message: string,
    readonly code: number | undefined,
  ) {
    super(message);
  }
}

/** Calls a path of the account, with a body as a POST, and resolves to the answer's `result`. */
export type AccountApi = <Result>(path: string, body?: object) => Promise<Result>;

interface Answer<Result> {
  success?: boolean;
  result?: Result;
  errors?: { code: number; message: string }[];
}

const timeoutMs = 120_000;

async function loginHeaders(): Promise<Record<string, string>> {
  const login = await wrangler(["auth", "token", "--json"]).catch(() => {
    throw new CommandError("You are not logged in to Cloudflare. Run npx wrangler login, or set CLOUDFLARE_API_TOKEN.");
  });
  const { token, key, email } = JSON.parse(login);
  return token ? { Authorization: `Bearer ${token}` } : { "X-Auth-Key": key, "X-Auth-Email": email };
}

/** Cloudflare's REST API, with wrangler's login. `configuredId` is the `account_id` of wrangler.toml. */
export async function openAccount(configuredId: string | undefined): Promise<AccountApi> {
  const base = process.env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4";
  const headers = { ...(await loginHeaders()), "Content-Type": "application/json" };

  async function call<Result>(path: string, body?: object): Promise<Result> {
    const request = { headers, method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const send = (): Promise<Response> => fetch(base + path, { ...request, signal: AbortSignal.timeout(timeoutMs) });
    // A kept connection closes unseen while wrangler runs, so a read is repeated. A post never is: D1 may have committed it.
    const response = await pRetry(send, { retries: body ? 0 : 2, minTimeout: 100 }).catch((error) => {
      throw new CommandError(`Cloudflare did not answer (${error.cause?.code ?? error.name}). Try again.`);
    });
    const { success, result, errors: [error] = [] } = (await response.json().catch(() => ({}))) as Answer<Result>;
    if (!success) throw new ApiError(`Cloudflare answered: ${error?.message ?? response.status}`, error?.code);
    return result as Result;
  }

  async function onlyAccountId(): Promise<string> {
    const [only, other] = await call<{ account: { id: string } }[]>("/memberships");
    if (!only || other) throw new CommandError("Set account_id in wrangler.toml: npx wrangler whoami lists yours.");
    return only.account.id;
  }

  const id = configuredId || process.env.CLOUDFLARE_ACCOUNT_ID || (await onlyAccountId());
  return (path, body) => call(`/accounts/${id}${path}`, body);
}
