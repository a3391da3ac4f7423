import { type FieldMessages, type FieldName, fieldRules } from "../enquiries/fields";
import { toolsIn } from "./language-provider";
import { oncePerLanguage } from "./languages";

/** One wording for a field's problem, whether the Worker or the browser finds it. */
export const fieldMessagesIn = oncePerLanguage((language): FieldMessages => {
  const { t, format } = toolsIn(language);
  const tooLong = (name: FieldName): string =>
    t.problems.tooLong({ field: t.contact[name](), limit: format.number(fieldRules[name].limit) });
  return {
    firstName: { missing: t.problems.firstName(), tooLong: tooLong("firstName") },
    lastName: { missing: t.problems.lastName(), tooLong: tooLong("lastName") },
    email: { missing: t.problems.email(), tooLong: tooLong("email"), malformed: t.problems.malformedEmail() },
    phone: { tooLong: tooLong("phone") },
    company: { tooLong: tooLong("company") },
    message: { missing: t.problems.message(), tooLong: tooLong("message") },
  };
});
