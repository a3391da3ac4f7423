// A Cloudflare account that remembers: its databases are real D1s, and what is deployed runs in workerd.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Miniflare } from "miniflare";

const refusal = (code, message) => Object.assign(new Error(message), { code });

/** `assets` is the folder of the static files, which wrangler is told that the account has already. */
export async function standInAccount(assets) {
  const databaseIds = [randomUUID(), randomUUID()];
  const host = { name: "d1", modules: true, script: "export default {}", d1Databases: databaseIds };
  const runtime = new Miniflare({ cf: false, workers: [host] });
  const uploads = new Map();
  const account = {
    subdomain: "firm",
    databases: [],
    destinations: [],
    workers: {},
    /** Each request that changed something, as "PUT /workers/scripts/varde". */
    writes: [],
    /** Requests that match are refused. */
    refuses: undefined,
    /** Requests that match are carried out, but the answer is lost. */
    losesAnswer: undefined,
    /** What the domain's settings add to a page. */
    addedHtml: "",
    query,
    handle,
  };

  async function query(id, sql) {
    return (await runtime.getD1Database(id, "d1")).prepare(sql).all();
  }

  function workerNamed(name) {
    if (!account.workers[name]) throw refusal(10007, "This Worker does not exist on your account.");
    return account.workers[name];
  }

  async function addVersion(name, body, headers) {
    const form = await new Response(body, { headers }).formData();
    const { annotations, ...settings } = JSON.parse(form.get("metadata"));
    account.workers[name] ??= { versions: [], secrets: {}, routes: [] };
    const metadata = { created_on: new Date().toISOString() };
    const version = { id: randomUUID(), metadata, annotations, settings, resources: { script: {} } };
    account.workers[name].versions.unshift(version);
    uploads.set(version.id, form);
    return version;
  }

  async function deploy(name, id) {
    const [version, form] = [workerNamed(name).versions.find((found) => found.id === id), uploads.get(id)];
    workerNamed(name).live = version;
    const { bindings, main_module: main, compatibility_date: compatibilityDate } = version.settings;
    // Setting a first secret deploys an empty Worker.
    if (!main || !version.annotations) return { id: name };
    const ofType = (type, value) =>
      Object.fromEntries(bindings.filter((found) => found.type === type).map((found) => [found.name, value(found)]));
    const files = [main, ...[...form.keys()].filter((file) => file !== main && /\.(js|bin)$/.test(file))];
    const site = {
      name,
      compatibilityDate,
      modulesRoot: "/",
      modules: await Promise.all(
        files.map(async (file) => ({
          type: file.endsWith(".js") ? "ESModule" : "Data",
          path: `/${file}`,
          contents: await form.get(file).text(),
        })),
      ),
      bindings: {
        ...workerNamed(name).secrets,
        ...ofType("plain_text", ({ text }) => text),
        ...ofType("json", ({ json }) => json),
        ...ofType("version_metadata", () => ({ id: version.id })),
      },
      d1Databases: ofType("d1", ({ id }) => id),
      ratelimits: ofType("ratelimit", ({ simple }) => ({ simple })),
      assets: { directory: assets, binding: "ASSETS", routerConfig: { has_user_worker: true } },
    };
    await runtime.setOptions({ cf: false, workers: [site, host] });
    return { id: name, deployment_id: version.id.replaceAll("-", "") };
  }

  const script = "/workers/scripts/([^/]+)";
  const routes = {
    "GET /workers/subdomain": () =>
      account.subdomain ? { subdomain: account.subdomain } : Promise.reject(refusal(10007, "No subdomain")),
    "GET /d1/database": ({ url }) =>
      account.databases.filter(({ name }) => name.includes(url.searchParams.get("name"))),
    "POST /d1/database"({ json }) {
      if (account.databases.some(({ name }) => name === json().name)) throw refusal(7502, "It exists already");
      account.databases.push({ ...json(), uuid: databaseIds[account.databases.length] });
      return account.databases.at(-1);
    },
    "GET /d1/database/([^/]+)": ({ name }) => account.databases.find(({ uuid }) => uuid === name),
    "POST /d1/database/([^/]+)/query": async ({ name, json }) => [await query(name, json().sql)],
    "GET /email/routing/addresses": () => account.destinations,
    "POST /email/routing/addresses": ({ json }) => account.destinations[account.destinations.push(json()) - 1],
    "GET /workers/services/([^/]+)": ({ name }) => workerNamed(name) && { default_environment: { script: {} } },
    [`GET ${script}/secrets`]: ({ name }) => Object.keys(workerNamed(name).secrets).map((name) => ({ name })),
    [`PUT ${script}/secrets`]: ({ name, json }) =>
      Object.assign(workerNamed(name).secrets, { [json().name]: json().text }),
    [`GET ${script}/settings`]: ({ name }) => workerNamed(name).live.settings,
    [`POST ${script}/assets-upload-session`]: () => ({ jwt: "uploaded", buckets: [] }),
    [`PUT ${script}`]: async ({ name, body, headers }) => deploy(name, (await addVersion(name, body, headers)).id),
    [`POST ${script}/versions`]: ({ name, body, headers }) => addVersion(name, body, headers),
    [`POST ${script}/deployments`]: ({ name, json }) => deploy(name, json().versions[0].version_id),
    [`PATCH ${script}/script-settings`]: ({ json }) => json(),
    [`GET ${script}/versions`]: ({ name }) => ({ items: workerNamed(name).versions }),
    [`GET ${script}/deployments`]: ({ name }) => ({
      deployments: [{ versions: [{ version_id: workerNamed(name).live.id, percentage: 100 }] }],
    }),
    [`GET ${script}/subdomain`]: ({ name }) => workerNamed(name).workersDev ?? {},
    [`POST ${script}/subdomain`]: ({ name, json }) =>
      Object.assign(workerNamed(name), { workersDev: json() }).workersDev,
    [`PUT ${script}/routes`]: ({ name, json }) => Object.assign(workerNamed(name), { routes: json() }).routes,
    [`PUT ${script}/schedules`]: ({ json }) => json(),
    "GET /zones": () => [{ id: "zone" }],
    "GET /zones/zone/workers/routes": () => [],
  };

  async function handle(address, body, { method, headers }) {
    const url = new URL(address, "http://stand-in");
    const request = `${method} ${url.pathname.replace(/^\/accounts\/[^/]+/, "")}`;
    const pattern = Object.keys(routes).find((route) => new RegExp(`^${route}$`).test(request));
    if (!pattern || account.refuses?.test(`${request} ${body}`)) throw refusal(7500, `Refused ${request}`);
    const [, name] = new RegExp(pattern).exec(request);
    const result = await routes[pattern]({ name, url, body, headers, json: () => JSON.parse(body) });
    if (method !== "GET") account.writes.push(request);
    if (account.losesAnswer?.test(request)) throw refusal(7500, `Lost the answer to ${request}`);
    return result;
  }

  /** What a visitor gets. The domain shows the old site until a Worker has its route. */
  async function visit(address) {
    const url = new URL(address);
    const workers = Object.entries(account.workers);
    const isRouted = workers.some(([, { routes }]) => routes.some(({ pattern }) => pattern === `${url.host}/*`));
    const isOnWorkersDev = workers.some(
      ([name, { workersDev }]) => workersDev?.enabled && url.host === `${name}.${account.subdomain}.workers.dev`,
    );
    if (!isRouted && !isOnWorkersDev) return { status: 200, headers: {}, text: "The old site" };
    const response = await runtime.dispatchFetch(url, { redirect: "manual" });
    const text = (await response.text()).replace("</body>", `${isRouted ? account.addedHtml : ""}</body>`);
    const headers = [...response.headers].filter(([name]) => !/^(content|transfer)-(length|encoding)$/.test(name));
    return { status: response.status, headers: Object.fromEntries(headers), text };
  }

  const internet = createServer(async (request, response) => {
    const { status, headers, text } = await visit(decodeURIComponent(request.url.slice(1)));
    response.writeHead(status, headers).end(text);
  });
  await once(internet.listen(0, "127.0.0.1"), "listening");

  return Object.assign(account, {
    visit,
    internetUrl: `http://127.0.0.1:${internet.address().port}`,
    async close() {
      internet.close();
      await runtime.dispose();
    },
  });
}
