import english from "../../.generated/content.en.bin";
import norwegian from "../../.generated/content.no.bin";
import type { Content } from "../schema/resolved";

// Binary modules, so that a cold start parses no content until a page asks for it.
const built = { en: english, no: norwegian };
const parsed: Partial<Record<keyof typeof built, Content>> = {};

export function contentIn(language: keyof typeof built): Content {
  parsed[language] ??= JSON.parse(new TextDecoder().decode(built[language])) as Content;
  return parsed[language];
}
