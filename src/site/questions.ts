import type { Page } from "../schema/resolved";

interface QuestionGroup {
  /** The id of its section on the FAQ page. */
  id: string;
  title: string;
  /** The name of its accordion. */
  name: string;
  items: Page<"faq">["groups"][number]["items"];
}

/** All that the FAQ page asks and answers: the home page's questions, then its own. */
export function questionGroupsOf(home: Page<"home">, faq: Page<"faq"> | undefined): QuestionGroup[] {
  return [
    ...(home.faq ? [{ id: "first-questions", name: "item", title: home.faq.title, items: home.faq.items }] : []),
    ...(faq?.groups ?? []).map((group, index) => ({
      ...group,
      id: `topic-${index + 1}`,
      name: `question-${index + 1}`,
    })),
  ];
}
