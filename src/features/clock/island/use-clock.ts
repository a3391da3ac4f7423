import { createContext, use } from "react";
import type { Language } from "../../../i18n/languages";
import type { ClockText } from "../rules/clock-text";
import type { ClockFormState } from "./use-clock-form";

interface ClockTools extends ClockFormState {
  text: ClockText;
  language: Language;
  /** The page's own path, in its language. */
  path: string;
  now: number;
  /** False until the island is hydrated. Until then its buttons would do nothing. */
  isLive: boolean;
  /** Deadlines are shown, and no script keeps them in step with the form, so the form cannot be used. */
  isLocked: boolean;
  /** Moves to a field, unfolding the form, or to `deadlines`. */
  goTo: (id: string) => void;
}

export const ClockContext = createContext<ClockTools | null>(null);

export const useClock = (): ClockTools => use(ClockContext) as ClockTools;
