import type { Language } from "../i18n/languages";

/** Static files that only the Worker reads. wrangler.toml routes requests for them to the Worker, which answers 404. */
export const privateFolder = "/_private";

export const privatePath = (language: Language, name: string): string => `${privateFolder}/${language}/${name}.json`;

export const pageFileName = (path: string): string => (path === "/" ? "page" : `page${path}`);

interface Assets {
  fetch: (url: string) => Promise<Response>;
}

export async function findPrivateFile<Value>(
  assets: Assets,
  language: Language,
  name: string,
): Promise<Value | undefined> {
  // The binding ignores the host, but under `npm run dev` Vite answers it, and refuses any other name.
  const response = await assets.fetch(`http://localhost${privatePath(language, name)}`);
  if (response.ok) return (await response.json()) as Value;
  await response.body?.cancel();
  if (response.status === 404) return undefined;
  throw new Error(`A private file was answered with ${response.status}`);
}

/** For a file that every build has. */
export async function readPrivateFile<Value>(assets: Assets, language: Language, name: string): Promise<Value> {
  const value = await findPrivateFile<Value>(assets, language, name);
  if (value === undefined) throw new Error(`The private file ${name} is missing`);
  return value;
}
