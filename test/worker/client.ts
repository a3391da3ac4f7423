import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import worker from "../../src/worker";

export const origin = "https://site.test";

let visitors = 0;

/** Sends a request to the Worker, each from an address of its own, and waits for all that it sets going. */
export async function send(path, { headers, bindings, ...init } = {}) {
  const context = createExecutionContext();
  const address = `2001:db8:${crypto.randomUUID().slice(0, 4)}:${(visitors++).toString(16)}::1`;
  const request = new Request(path.startsWith("/") ? origin + path : path, {
    ...init,
    headers: { "CF-Connecting-IP": address, ...headers },
  });
  const response = await worker.fetch(request, { ...env, ...bindings }, context);
  const text = await response.text();
  await waitOnExecutionContext(context);
  return { status: response.status, headers: response.headers, text, json: () => JSON.parse(text) };
}

export const postJson = (path, fields, { headers, ...rest } = {}) =>
  send(path, {
    method: "POST",
    body: JSON.stringify(fields),
    headers: { "Content-Type": "application/json", ...headers },
    ...rest,
  });

export const postForm = (path, fields, options) =>
  send(path, { method: "POST", body: new URLSearchParams(fields), ...options });

export const enquiry = (changes = {}) => ({
  firstName: "Kari",
  lastName: "Nordmann",
  email: "kari@example.no",
  message: "We need a test.",
  ...changes,
});

export const enquire = (changes, options) => postJson("/api/contact", enquiry(changes), options);

export const runCron = (bindings, time = Date.now()) =>
  worker.scheduled({ scheduledTime: new Date(time).getTime() }, { ...env, ...bindings });

export const rowsOf = async (table = "contact_submissions") =>
  (await env.DB.prepare(`SELECT * FROM ${table}`).all()).results;

/** Stores a row as an earlier day would have left it. */
export async function seed(columns = {}) {
  const id = crypto.randomUUID();
  const row = {
    reference: id,
    fingerprint: id,
    first_name: "Ola",
    last_name: "Nordmann",
    email: "ola@example.no",
    message: "Hei",
    ...columns,
  };
  const names = Object.keys(row);
  await env.DB.prepare(`INSERT INTO contact_submissions (${names}) VALUES (${names.map(() => "?")})`)
    .bind(...Object.values(row))
    .run();
}
