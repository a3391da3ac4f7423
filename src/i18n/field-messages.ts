import { type FieldMessages, type FieldName, fieldNames, fieldRules } from "../enquiries/fields";
import { toolsIn } from "./language-provider";
import { type Language, oncePerLanguage } from "./languages";

/** One wording for a field's problem, whether the Worker or the browser finds it. */
export const fieldMessagesIn = oncePerLanguage((language): FieldMessages => {
  const { t, format } = toolsIn(language);
  // The dictionary asks for each required field in its own words, under the field's name.
  const asks = t.problems as unknown as Record<FieldName, () => string>;
  const formats = t.problems.malformed as unknown as Record<FieldName, () => string>;
  const messagesOf = (name: FieldName): FieldMessages[FieldName] => ({
    ...(fieldRules[name].required && { missing: asks[name]() }),
    tooLong: t.problems.tooLong({ field: t.contact[name](), limit: format.number(fieldRules[name].limit) }),
    ...(name in t.problems.malformed && { malformed: formats[name]() }),
  });
  return Object.fromEntries(fieldNames.map((name) => [name, messagesOf(name)])) as FieldMessages;
});

/** The words for a problem that the schema names. Only a program can send a field that is not text. */
export function problemMessage(language: Language, field: string, problem: string): string {
  const { t } = toolsIn(language);
  const name = field as FieldName;
  const messages: Record<string, string | undefined> = fieldMessagesIn(language)[name];
  return messages[problem] ?? t.problems.notText({ field: t.contact[name]() });
}
