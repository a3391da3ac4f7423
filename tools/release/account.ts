import { CommandError } from "../command";
import { type AccountApi, ApiError } from "./cloudflare-api";
import type { History } from "./version";

// Cloudflare's code for a Worker, and for a workers.dev subdomain, that does not exist.
const notFound = 10007;

const unlessMissing = <Result>(answer: Promise<Result>): Promise<Result | undefined> =>
  answer.catch((error) => (error instanceof ApiError && error.code === notFound ? undefined : Promise.reject(error)));

/** Without one, Cloudflare refuses an account's first upload with a bare error 10063. */
export async function workersSubdomain(api: AccountApi): Promise<string> {
  const found = await unlessMissing(api<{ subdomain: string }>("/workers/subdomain"));
  if (found) return found.subdomain;
  throw new CommandError(
    "The account has no workers.dev subdomain yet. Open Workers & Pages in Cloudflare's dashboard once, and deploy again.",
  );
}

export async function secretNames(api: AccountApi, worker: string): Promise<string[]> {
  const secrets = await unlessMissing(api<{ name: string }[]>(`/workers/scripts/${worker}/secrets`));
  return secrets?.map(({ name }) => name) ?? [];
}

export async function historyOf(api: AccountApi, worker: string): Promise<History> {
  const script = `/workers/scripts/${worker}`;
  const versions = await unlessMissing(api<{ items: History["versions"] }>(`${script}/versions?deployable=true`));
  const deployments = await unlessMissing(api<Pick<History, "deployments">>(`${script}/deployments`));
  return { versions: versions?.items ?? [], deployments: deployments?.deployments ?? [] };
}
