import { DomUtils, parseDocument } from "htmlparser2";
import pRetry from "p-retry";
import { CommandError, step } from "../command";

/** A new version or route takes seconds to reach every data centre. */
const patience = { retries: 20, minTimeout: 3000, factor: 1 };
const timeoutMs = 15_000;

/** The Cloudflare setting behind a script or cookie, by a part of its name. */
const settings = {
  cloudflareinsights: "Web Analytics",
  "email-decode": "Email Address Obfuscation",
  "rocket-loader": "Rocket Loader",
  "challenge-platform": "Bot Fight Mode or JavaScript Detections",
  __cf_bm: "Bot Fight Mode",
  zaraz: "Zaraz",
};

async function get(url: string, accept: string): Promise<{ response: Response; body: string }> {
  try {
    const response = await fetch(url, {
      headers: { accept },
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { response, body: await response.text() };
  } catch (error) {
    const { cause, name } = error as Error & { cause?: { code?: string } };
    throw new CommandError(`${url} did not answer (${cause?.code ?? name}).`);
  }
}

/** Rejects unless the new version answers, since the old site or the version before would pass for healthy. */
async function healthProblems(origin: string, version: string): Promise<string[]> {
  const url = `${origin}/api/health`;
  const { response, body } = await get(url, "application/json");
  if (response.headers.get("Worker-Version") !== version)
    throw new CommandError(
      `${url} answered ${response.status}, but not from the new version. Is the domain's DNS record proxied, and Bot Fight Mode off?`,
    );
  return response.ok ? [] : [`${url} answered ${response.status}: ${body}`];
}

function addition(what: string, text: string): string {
  const [, setting] = Object.entries(settings).find(([part]) => text.includes(part)) ?? [];
  return `Cloudflare has added ${what}. Turn off ${setting ?? "the setting that adds it"}.`;
}

/** The site's own scripts are files in /assets or JSON, and it sets no cookie until a visitor chooses a language. */
async function homePageProblems(origin: string): Promise<string[]> {
  // Cloudflare adds its scripts only to what is asked for as HTML.
  const { response, body } = await get(`${origin}/`, "text/html");
  if (!response.ok) return [`${origin}/ answered ${response.status}.`];
  if (!body.includes("</html>")) return [`${origin}/ is cut off.`];
  const scripts = DomUtils.getElementsByTagName("script", parseDocument(body))
    .filter(({ attribs: { src, type } }) => !src?.startsWith("/assets/") && !type?.endsWith("json"))
    .map((script) => {
      const { src } = script.attribs;
      return addition(src ? `the script ${src}` : "an inline script", src ?? DomUtils.textContent(script));
    });
  const cookies = response.headers
    .getSetCookie()
    .map((cookie) => addition(`the cookie ${cookie.split("=")[0]}`, cookie));
  return [...scripts, ...cookies];
}

/** Fails unless this version of the Worker serves `origin`, is healthy, and has had nothing added. */
export async function checkLiveSite(origin: string, version: string, wayBack: string): Promise<void> {
  step(`Look at ${origin}`);
  const look = async (): Promise<string[]> => [
    ...(await healthProblems(origin, version)),
    ...(await homePageProblems(origin)),
  ];
  const problems = await pRetry(look, patience).catch((error: Error) => [error.message]);
  if (problems.length === 0) return console.log(`${origin} is live and healthy.`);
  const list = problems.map((problem) => `  - ${problem}`);
  throw new CommandError(["Deployed, but the live site failed its check:", ...list, wayBack].join("\n"));
}
