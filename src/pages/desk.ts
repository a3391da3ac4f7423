import type { Language } from "../i18n/languages";
import { type Strings, stringsIn } from "../i18n/strings";
import { type Markup, markup } from "../site/markup";
import { documentEnd, documentStart } from "./shell/document";

// The firm's own page, opened from a mail. It has no navigation and no script, so its signed URL goes nowhere else.

type Status = keyof Strings["desk"]["statuses"];

const buttonOrder: Status[] = ["replied", "closed", "spam", "new"];

function page(language: Language, title: string, body: Markup): string {
  const head = markup`<meta name="robots" content="noindex">`;
  const main = markup`<main class="mx-auto grid max-w-md gap-8 px-5 py-12 sm:py-24">${body}</main>`;
  return documentStart(language, title, head) + main.text + documentEnd;
}

export function deskPage(
  language: Language,
  reference: string,
  current: Status,
  retention: { spamDays: number; closedMonths: number },
): string {
  const { desk } = stringsIn(language);
  const buttons = buttonOrder.map(
    (status) =>
      markup`<button name="status" value="${status}" class="${status === current ? "button border-hairline bg-tint text-muted" : "button-secondary"}" aria-pressed="${String(status === current)}">${desk.statuses[status]()}</button>`,
  );
  return page(
    language,
    `${reference}: ${desk.statuses[current]()}`,
    markup`
      <div class="grid gap-3">
        <p class="eyebrow">${desk.title()}</p>
        <h1 class="text-title">${reference}</h1>
        <p class="text-lead">${desk.status()}: <strong data-status="${current}">${desk.statuses[current]()}</strong></p>
      </div>
      <form method="post" class="grid gap-3 border-t pt-6" aria-labelledby="mark-as">
        <p id="mark-as" class="font-bold">${desk.markAs()}</p>
        ${buttons}
      </form>
      <p class="caption">${desk.deletion({ days: retention.spamDays, months: retention.closedMonths })}</p>`,
  );
}

export const deskNotice = (language: Language, title: string, text: string): string =>
  page(language, title, markup`<h1 class="text-heading">${title}</h1><p>${text}</p>`);
