import { languages } from "../../src/i18n/languages";
import { fieldsIn } from "../content/fields-in";
import type { Problem } from "../content/problems";
import type { Source } from "../content/read";

/** Each hook that sends something about a visitor to another company, and the word by which the policy must name that company. */
const hooks = [
  { setting: "ALERT_WEBHOOK_URL", word: "chat", gets: "gets an alert of each enquiry" },
  { setting: "LEAD_WEBHOOK_URL", word: "CRM", gets: "gets every enquiry, application and sign-up in full" },
];

/** GDPR art. 13 has the privacy policy name the recipients. `settings` are the names of those that are set. */
export function unnamedRecipients(sources: Source[], settings: string[]): Problem[] {
  const policy = sources.find(({ id }) => id === "privacy-policy");
  if (!policy) return [];
  const sections = policy.value.sections as { id: string }[];
  const index = sections.findIndex(({ id }) => id === "recipients");
  const texts = fieldsIn(sections[index]);
  const mentions = (word: string, language: string): boolean =>
    texts.some(({ field, value }) => field.endsWith(`.${language}`) && new RegExp(word, "i").test(String(value)));

  return hooks
    .filter(({ setting }) => settings.includes(setting))
    .flatMap(({ setting, word, gets }) =>
      languages
        .filter((language) => !mentions(word, language))
        .map((language) => ({
          ...policy.locate(`sections.${index}.body.${language}`),
          field: "",
          message: `${setting} is set. In the section {#recipients}, say that your ${word} provider ${gets}, using the word "${word}"`,
        })),
    );
}
