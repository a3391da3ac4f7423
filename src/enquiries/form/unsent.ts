import { formStorageKey } from "../../platform/device-storage";
import { currentQuery, replaceParameters } from "../../site/page-url";
import { asId } from "../../site/query";

// This is part of the page's first script, so that text is kept and shown again without waiting for React.

type Control = HTMLElement & Pick<HTMLInputElement, "name" | "value" | "defaultValue">;
type Values = Record<string, string | undefined>;
type Unsent = { values?: Values; replacedTopic?: string } | undefined;

/** Unsent text by each form's `data-unsent`, and references by page. Open tabs outlast a deploy, so the keys must stay. */
function readStored(): { drafts?: Record<string, Unsent>; references?: Values } {
  try {
    return JSON.parse(sessionStorage.getItem(formStorageKey) ?? "") ?? {};
  } catch {
    return {};
  }
}

function store(section: "drafts" | "references", key: string, value: unknown): void {
  const stored = readStored();
  const changed = { ...stored[section], [key]: value };
  try {
    sessionStorage.setItem(formStorageKey, JSON.stringify({ ...stored, [section]: changed }));
  } catch {
    // Storage is blocked or full. The form works without it.
  }
}

/** Any script or extension may have written to the storage. */
const asText = (value: unknown): string => (typeof value === "string" ? value : "");

const unsentOf = (form: HTMLFormElement): Unsent => readStored().drafts?.[form.dataset.unsent ?? ""];
const storeUnsent = (form: HTMLFormElement, unsent: Unsent): void => store("drafts", form.dataset.unsent ?? "", unsent);
export const replacedTopicOf = (form: HTMLFormElement): string => asText(unsentOf(form)?.replacedTopic);
export const referenceSentFrom = (page: string): string => asText(readStored().references?.[page]);
export const storeReference = (page: string, reference: string): void => store("references", page, reference);

const controlsIn = (form: HTMLFormElement): Control[] => [...form.querySelectorAll<Control>(".control")];
const textsIn = (form: HTMLFormElement): Control[] => controlsIn(form).filter(({ name }) => name !== "topic");
const valuesOf = (controls: Control[]): Values => Object.fromEntries(controls.map(({ name, value }) => [name, value]));
export const isBlank = (form: HTMLFormElement): boolean => textsIn(form).every(({ value }) => !value.trim());

const isEdited = (control: Control): boolean =>
  control.name === "topic" ? !control.querySelector(":checked[selected]") : control.value !== control.defaultValue;

function saveUnsent(form: HTMLFormElement, replacedTopic?: string): void {
  storeUnsent(form, { values: valuesOf(controlsIn(form)), replacedTopic });
  // The topic is stored now, and a reload must not count as another press of the button that named it.
  if (form.querySelector("select")) replaceParameters(["topic"]);
}

/** An empty entry stays, so that Back does not bring back text that was sent. */
export function clearUnsent(form: HTMLFormElement): void {
  for (const control of textsIn(form)) control.value = "";
  storeUnsent(form, {});
}

/** The topic is the one that the URL names, or else the kept one, or the page's. `typed` is newer than all three. */
function showUnsent(form: HTMLFormElement, typed: Values = {}): void {
  const unsent = unsentOf(form);
  const values = { ...unsent?.values, ...typed };
  for (const control of unsent ? textsIn(form) : []) {
    const text = asText(values[control.name]);
    if (control.value !== text) control.value = text;
  }
  const list = form.querySelector("select");
  const offered = (id: unknown): string | undefined =>
    [...(list?.options ?? [])].find(({ value }) => value === id)?.value;
  const [named, kept] = [offered(asId(currentQuery().get("topic"))), offered(unsent?.values?.topic)];
  if (list) list.value = typed.topic ?? named ?? kept ?? list.value;

  if (named && kept) saveUnsent(form, kept === list?.value ? undefined : kept);
  else if (Object.keys(typed).length > 0) saveUnsent(form);
}

/** Keeps the form in `sessionStorage` from its first change. It listens above the form, which React may make anew. */
export function keepUnsent(island: HTMLElement): void {
  const currentForm = (): HTMLFormElement => island.querySelector("form") as HTMLFormElement;
  island.addEventListener("input", ({ target }) => {
    const form = currentForm();
    if (!controlsIn(form).includes(target as Control)) return;
    if (target instanceof HTMLSelectElement || !isBlank(form)) saveUnsent(form);
    else storeUnsent(form, {});
  });
  // After Back, the browser has by now put its own, older text in the form.
  addEventListener("pageshow", () => showUnsent(currentForm()));

  const form = currentForm();
  const { refusedAt } = form.dataset;
  const isNewer = !unsentOf(form) || form.contains(document.activeElement);
  // A refused post's text is kept, and a reload then opens the form instead of posting again.
  if (refusedAt) history.replaceState(null, "", refusedAt);
  showUnsent(form, valuesOf(controlsIn(form).filter((control) => refusedAt || (isNewer && isEdited(control)))));
}
