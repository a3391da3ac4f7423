import { draftStorageKey } from "../../platform/device-storage";
import { textNames, type Values } from "../fields";

/** An unsent form. It follows the visitor to the next form in the same tab. */
export interface FormDraft {
  values: Values;
  topic: string;
  /** The visitor picked the topic from the list. */
  isPicked: boolean;
  sourcePage: string;
}

interface Stored {
  /** One enquiry, and one application for each job. */
  drafts?: Record<string, Partial<FormDraft> | undefined>;
  /** By the page that each was sent from. */
  references?: Record<string, string>;
}

/** Any script or extension may have written it, so each value is checked where it is read. */
function readStored(): Stored | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(draftStorageKey) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

function store(section: keyof Stored, key: string, value: unknown): void {
  const { drafts, references } = readStored() ?? {};
  const stored = { drafts, references };
  try {
    sessionStorage.setItem(
      draftStorageKey,
      JSON.stringify({ ...stored, [section]: { ...stored[section], [key]: value } }),
    );
  } catch {
    // Storage is blocked or full. The form works without it.
  }
}

const asText = (value: unknown): string => (typeof value === "string" ? value : "");

export const hasStored = (): boolean => readStored() !== undefined;

export function readDraft(slot: string): FormDraft {
  const draft = readStored()?.drafts?.[slot];
  return {
    values: Object.fromEntries(textNames.map((name) => [name, asText(draft?.values?.[name])])),
    topic: asText(draft?.topic),
    isPicked: draft?.isPicked === true,
    sourcePage: asText(draft?.sourcePage),
  };
}

export const readReference = (page: string): string => asText(readStored()?.references?.[page]);

export const storeDraft = (slot: string, draft: FormDraft | undefined): void => store("drafts", slot, draft);

export const storeReference = (page: string, reference: string): void => store("references", page, reference);
