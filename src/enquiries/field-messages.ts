import { toolsIn } from "../i18n/language-provider";
import type { Language } from "../i18n/languages";
import { type CheckedName, checkedNames, checkedRules, type FieldMessages, hasFormat } from "./fields";

/**
 * One wording for a field's problem, whether the Worker or the browser finds it.
 * A page passes the numbers that the build has formatted, since a new isolate's first use of `Intl` is slow.
 */
export function fieldMessagesIn(language: Language, formatLimit: (limit: number) => string): FieldMessages {
  const { problems, contact } = toolsIn(language).t;
  // The dictionary has these under the field's name: each required field's, and each field's with a format.
  const missing = problems as unknown as Record<CheckedName, () => string>;
  const malformed = problems.malformed as unknown as Record<CheckedName, () => string>;
  const messagesOf = (name: CheckedName): FieldMessages[CheckedName] => ({
    ...(checkedRules[name].required && { missing: missing[name]() }),
    tooLong: problems.tooLong({ field: contact[name](), limit: formatLimit(checkedRules[name].limit) }),
    ...(hasFormat(name) && { malformed: malformed[name]() }),
  });
  return Object.fromEntries(checkedNames.map((name) => [name, messagesOf(name)])) as FieldMessages;
}

/** The words for a problem that the schema names. Only a program can send a field that is not text. */
export function problemMessage(language: Language, field: string, problem: string): string {
  const { t, format } = toolsIn(language);
  const name = field as CheckedName;
  const messages: Record<string, string | undefined> = fieldMessagesIn(language, format.number)[name];
  return messages[problem] ?? t.problems.notText({ field: t.contact[name]() });
}
