import { html } from "hono/html";
import type { Enquiry } from "../db/schema";
import type { Status } from "../db/statuses";
import { longestNote } from "../enquiries/details";
import { retention } from "../enquiries/retention";
import { findTopic } from "../enquiries/topics";
import type { Language } from "../i18n/languages";
import { osloTime } from "../i18n/oslo-time";
import { stringsIn } from "../i18n/strings";
import { documentEnd, documentStart, type Markup } from "./shell/document";

// Where the firm's staff mark an enquiry, from a link in a mail. With no links and no script, its signed URL cannot leak.

const buttonOrder: Status[] = ["replied", "closed", "spam", "new"];

function page(language: Language, title: string, body: Markup): string {
  const head = html`<meta name="robots" content="noindex">`;
  return documentStart(language, title, head) + html`<main class="mx-auto max-w-md px-5">${body}</main>` + documentEnd;
}

/** Changes when the status does, or a note is added. */
export const versionOf = ({ status, note }: Enquiry): string => `${status} ${note?.length ?? 0}`;

/** Why a press changed nothing, and the note that came with it. */
interface Unsaved {
  reason: "outdated" | "noteTooLong";
  note: string;
}

/** Shows nothing that the visitor wrote. The status buttons keep to the foot of the screen, so a second tap meets the same one. */
export function deskPage(language: Language, enquiry: Enquiry, unsaved?: Unsaved): string {
  const { reference, status: current, kind, topic, createdAt, note: notes } = enquiry;
  const words = stringsIn(language).desk;
  const reasons = { outdated: words.outdated(), noteTooLong: words.noteTooLong({ limit: longestNote }) };
  // A box to tick, or the second tap of two would overwrite what the first was told of.
  const shown =
    unsaved?.reason === "outdated"
      ? html`<label class="flex min-h-11 items-center gap-3 font-bold"><input type="checkbox" name="shown" value="${versionOf(enquiry)}" required class="size-6 flex-none scroll-mb-48">${words.changeAnyway()}</label>`
      : html`<input type="hidden" name="shown" value="${versionOf(enquiry)}">`;
  const fact = (label: string, value: string | Markup): Markup =>
    html`<div class="grid grid-cols-[5.5rem_1fr] gap-3 border-t py-2"><dt class="text-muted">${label}</dt><dd class="min-w-0 break-words">${value}</dd></div>`;
  const buttons = buttonOrder.map(
    (status) =>
      html`<button name="status" value="${status}" class="${status === current ? "button border-hairline bg-tint text-muted" : "button-secondary"}" aria-pressed="${String(status === current)}">${words.statuses[status]()}</button>`,
  );
  return page(
    language,
    `${reference}: ${words.statuses[current]()}`,
    html`
      <form method="post" class="flex min-h-dvh flex-col gap-6 pt-8 sm:pt-16">
        <div>
          <p class="eyebrow mb-2">${words.kinds[kind ?? "enquiry"]()}</p>
          <h1 class="text-title">${reference}</h1>
        </div>
        ${unsaved && html`<p role="alert" class="border-l-3 border-alarm pl-4 text-alarm">${reasons[unsaved.reason]}</p>`}
        <dl class="border-b text-note">
          ${fact(words.status(), html`<strong data-status="${current}">${words.statuses[current]()}</strong>`)}
          ${fact(words.topic(), findTopic(topic, language)?.title ?? words.noTopic())}
          ${fact(words.received(), words.osloTime({ time: osloTime(createdAt) }))}
          ${notes?.split("\n").map((line) => fact(words.earlierNote(), line))}
        </dl>
        ${shown}
        <div>
          <label for="note" class="font-bold">${words.note()}</label>
          <p id="note-hint" class="caption mb-2">${words.noteHint()}</p>
          <textarea id="note" name="note" rows="2" class="control scroll-mb-48" aria-describedby="note-hint">${unsaved?.note}</textarea>
          <button name="save" class="button-secondary mt-3 w-full scroll-mb-48">${words.saveNote()}</button>
        </div>
        <p class="caption">${words.deletion({ days: retention.spamDays, months: retention.closedMonths })}</p>
        <div role="group" aria-labelledby="mark-as" class="sticky bottom-0 -mx-5 mt-auto grid grid-cols-2 gap-3 border-t bg-page px-5 pt-3 pb-5 sm:mx-0 sm:px-0">
          <p id="mark-as" class="col-span-2 font-bold">${words.markAs()}</p>
          ${buttons}
        </div>
      </form>`,
  );
}

export const deskNotice = (language: Language, title: string, text: string): string =>
  page(language, title, html`<h1 class="mt-12 mb-8 text-heading sm:mt-24">${title}</h1><p>${text}</p>`);
