import english from "../../.generated/outline.en.bin";
import norwegian from "../../.generated/outline.no.bin";
import { oncePerLanguage } from "../i18n/languages";
import type { Outline } from "./outline";

/** Binary modules, so that a new isolate neither compiles them nor parses a language before it is needed. */
export const outlineIn = oncePerLanguage(
  (language): Outline => JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])),
);
