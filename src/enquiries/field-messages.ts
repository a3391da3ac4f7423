import { dictionaryIn } from "../i18n/dictionaries";
import { toolsIn } from "../i18n/language-provider";
import type { Language } from "../i18n/languages";
import {
  type FieldErrors,
  type FieldMessages,
  type FormattedName,
  type RequiredName,
  type TextName,
  textNames,
  textRules,
} from "./fields";

/**
 * One wording for a field's problem, whether the Worker or the browser finds it.
 * A page passes the numbers that the build has formatted, since a new isolate's first use of `Intl` is slow.
 */
export function fieldMessagesIn(language: Language, formatLimit: (limit: number) => string): FieldMessages {
  const { problems, contact } = toolsIn(language).t;
  const { malformed, ...missing } = dictionaryIn(language).problems;
  // A field that is required, or has a format, does not compile until the dictionary has its message.
  const whenMissing: FieldErrors = missing satisfies Record<RequiredName, string>;
  const whenMalformed: FieldErrors = malformed satisfies Record<FormattedName, string>;
  const messagesOf = (name: TextName): FieldMessages[TextName] => ({
    missing: whenMissing[name],
    tooLong: problems.tooLong({ field: contact[name](), limit: formatLimit(textRules[name].limit) }),
    malformed: whenMalformed[name],
  });
  return Object.fromEntries(textNames.map((name) => [name, messagesOf(name)])) as FieldMessages;
}

/** The words for a problem that the schema names. Only a program can send a field that is not text. */
export function problemMessage(language: Language, field: string, problem: string): string {
  const { t, format } = toolsIn(language);
  const name = field as TextName;
  const messages: Record<string, string | undefined> = fieldMessagesIn(language, format.number)[name];
  return messages[problem] ?? t.problems.notText({ field: t.contact[name]() });
}
