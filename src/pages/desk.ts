import { html } from "hono/html";
import type { Status } from "../db/statuses";
import { retention } from "../enquiries/retention";
import type { Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { documentEnd, documentStart, type Markup } from "./shell/document";

// Where the firm's staff mark an enquiry, from a link in a mail. With no links and no script, its signed URL cannot leak.

const buttonOrder: Status[] = ["replied", "closed", "spam", "new"];

function page(language: Language, title: string, body: Markup): string {
  const head = html`<meta name="robots" content="noindex">`;
  const main = html`<main class="mx-auto grid max-w-md gap-8 px-5 py-12 sm:py-24">${body}</main>`;
  return documentStart(language, title, head) + main + documentEnd;
}

interface Desk {
  reference: string;
  status: Status;
  /** The status before the change that was just made. */
  previous?: Status | undefined;
  isNoteSaved?: boolean;
  /** A note that was too long, given back. */
  refusedNote?: string;
}

export function deskPage(language: Language, desk: Desk, longestNote: number): string {
  const { reference, status: current, previous, isNoteSaved, refusedNote } = desk;
  const words = stringsIn(language).desk;
  const buttons = buttonOrder.map(
    (status) =>
      html`<button name="status" value="${status}" class="${status === current ? "button border-hairline bg-tint text-muted" : "button-secondary"}" aria-pressed="${String(status === current)}">${words.statuses[status]()}</button>`,
  );
  const undo =
    previous &&
    previous !== current &&
    html`<form method="post"><button name="undo" value="${previous}" class="button-primary w-full">${words.undo({ status: words.statuses[previous]() })}</button></form>`;
  return page(
    language,
    `${reference}: ${words.statuses[current]()}`,
    html`
      <div class="grid gap-3">
        <p class="eyebrow">${words.title()}</p>
        <h1 class="text-title">${reference}</h1>
        <p class="text-lead">${words.status()}: <strong data-status="${current}">${words.statuses[current]()}</strong></p>
        ${isNoteSaved && html`<p role="status">${words.noteSaved()}</p>`}
        ${refusedNote && html`<p role="alert" class="text-alarm">${words.noteTooLong({ limit: longestNote })}</p>`}
        ${undo}
      </div>
      <form method="post" class="grid gap-6 border-t pt-6">
        <input type="hidden" name="shown" value="${current}">
        <div>
          <label for="note" class="font-bold">${words.note()}</label>
          <p id="note-hint" class="caption mb-2">${words.noteHint()}</p>
          <textarea id="note" name="note" rows="2" class="control" aria-describedby="note-hint">${refusedNote}</textarea>
        </div>
        <fieldset class="grid grid-cols-2 gap-3">
          <legend class="mb-3 font-bold">${words.markAs()}</legend>
          ${buttons}
        </fieldset>
        <button name="save" class="button-secondary">${words.saveNote()}</button>
      </form>
      <p class="caption">${words.deletion({ days: retention.spamDays, months: retention.closedMonths })}</p>`,
  );
}

export const deskNotice = (language: Language, title: string, text: string): string =>
  page(language, title, html`<h1 class="text-heading">${title}</h1><p>${text}</p>`);
