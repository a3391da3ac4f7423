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
    "The account has no workers.dev subdomain yet. Open Workers & Pages in Cloudflare's dashboard once, and try again.",
  );
}

export async function findDatabase(api: AccountApi, name: string): Promise<string | undefined> {
  // The API finds every name that contains this one.
  const found = await api<{ name: string; uuid: string }[]>(`/d1/database?name=${encodeURIComponent(name)}`);
  return found.find((database) => database.name === name)?.uuid;
}

export async function refuseOutsideEu(api: AccountApi, databaseId: string): Promise<void> {
  const { name, jurisdiction } = await api<{ name: string; jurisdiction?: string }>(`/d1/database/${databaseId}`);
  if (jurisdiction === "eu") return;
  throw new CommandError(
    `The database ${name} is not bound to the EU, as the privacy policy promises, and that can be set only at creation. ` +
      'See "A database outside the EU" in docs/deploy.md.',
  );
}

/** The addresses that the account may mail, or has asked to be verified. */
export async function mailDestinations(api: AccountApi, page = 1): Promise<string[]> {
  const pageSize = 50;
  const found = await api<{ email: string }[]>(`/email/routing/addresses?per_page=${pageSize}&page=${page}`);
  const later = found.length === pageSize ? await mailDestinations(api, page + 1) : [];
  return [...found.map(({ email }) => email.toLowerCase()), ...later];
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
