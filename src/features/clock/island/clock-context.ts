import { createContext, use } from "react";
import type { ClockText } from "../rules/clock-text";
import type { ClockState } from "./use-clock";

interface ClockTools extends ClockState {
  text: ClockText;
  now: number;
  /** False until the island is hydrated, while its buttons would do nothing. */
  ready: boolean;
  /** Moves to a field, unfolding the form, or to `deadlines`. */
  goTo: (id: string) => void;
}

export const ClockContext = createContext<ClockTools | null>(null);

export const useClockTools = (): ClockTools => use(ClockContext) as ClockTools;
