import { type ComponentType, type ReactNode, startTransition, useLayoutEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { featureIslands } from "../features/islands";

// Listed here and not in the first script, so that a new island adds nothing to the pages that lack it.
const islands: typeof featureIslands = {
  "enquiry-form": async () => (await import("../enquiries/form/enquiry-form")).EnquiryForm,
  ...featureIslands,
};

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const controlsIn = (root: HTMLElement): Control[] => [...root.querySelectorAll<Control>("input, select, textarea")];

const isChoice = (control: Control): control is HTMLInputElement => ["radio", "checkbox"].includes(control.type);

/** The choices of a group share a name. */
const keyOf = (control: Control): string => (isChoice(control) ? `${control.name}=${control.value}` : control.name);

/**
 * Hydration can reset a control, and React rebuilds the whole form if a password manager has added to it.
 * This records what is typed and ticked, and returns the function that puts it back.
 */
function rememberTyping(root: HTMLElement): () => void {
  const states = new Map<string, string | boolean>();
  let focused: string | undefined;
  const listening = new AbortController();
  const record = (): void => {
    focused = undefined;
    for (const control of controlsIn(root)) {
      states.set(keyOf(control), isChoice(control) ? control.checked : control.value);
      if (control === document.activeElement) focused = keyOf(control);
    }
  };
  record();
  for (const type of ["input", "focusin"]) root.addEventListener(type, record, { signal: listening.signal });

  return () => {
    listening.abort();
    for (const control of controlsIn(root)) {
      const state = states.get(keyOf(control));
      if (typeof state === "boolean" && isChoice(control)) control.checked = state;
      if (typeof state === "string" && control.value !== state) control.value = state;
      if (keyOf(control) === focused && document.activeElement === document.body)
        control.focus({ preventScroll: true });
    }
  };
}

function WhenCommitted({ run, children }: { run: () => void; children: ReactNode }): ReactNode {
  useLayoutEffect(run, [run]);
  return children;
}

/** Resolves when the island is live. */
export async function hydrate(root: HTMLElement): Promise<void> {
  const Island = (await islands[root.dataset.island ?? ""]?.()) as ComponentType<object>;
  const restoreTyping = rememberTyping(root);
  return new Promise((resolve) => {
    const finish = (): void => {
      restoreTyping();
      root.toggleAttribute("data-hydrated", true);
      resolve();
    };
    // As a transition, React works in slices, and a slow phone still answers a tap.
    startTransition(() => {
      hydrateRoot(
        root,
        <WhenCommitted run={finish}>
          <Island {...JSON.parse(root.dataset.props ?? "{}")} />
        </WhenCommitted>,
      );
    });
  });
}
