import { Component, type ComponentType, type ReactNode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { featureIslands } from "../features/islands";

// Listed here and not in the first script, so that a new island adds nothing to the pages that lack it.
const islands: typeof featureIslands = {
  "enquiry-form": async () => (await import("../enquiries/form/enquiry-form")).EnquiryForm,
  ...featureIslands,
};

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** An inert form belongs to an answer that the server rendered, and must go on agreeing with it. */
const controlsIn = (root: HTMLElement): Control[] =>
  [...root.querySelectorAll<Control>("input, select, textarea")].filter((control) => !control.closest("[inert]"));

const isChoice = (control: Control): control is HTMLInputElement => ["radio", "checkbox"].includes(control.type);

/** The choices of a group share a name. */
const keyOf = (control: Control): string => (isChoice(control) ? `${control.name}=${control.value}` : control.name);

interface FormState {
  /** Each control's text, or whether it is ticked. */
  states: Map<string, string | boolean>;
  focused: string | undefined;
}

function formStateOf(root: HTMLElement): FormState {
  const controls = controlsIn(root);
  const focused = controls.find((control) => control === document.activeElement);
  return {
    states: new Map(controls.map((control) => [keyOf(control), isChoice(control) ? control.checked : control.value])),
    focused: focused && keyOf(focused),
  };
}

function restore(root: HTMLElement, { states, focused }: FormState): void {
  for (const control of controlsIn(root)) {
    const state = states.get(keyOf(control));
    if (typeof state === "boolean" && isChoice(control)) control.checked = state;
    if (typeof state === "string" && control.value !== state) control.value = state;
    if (keyOf(control) === focused && document.activeElement === document.body) control.focus({ preventScroll: true });
  }
}

interface BoundaryProps {
  root: HTMLElement;
  /** The island as the server sent it. */
  html: string;
  onMount: () => void;
  children: ReactNode;
}

/** If an island throws, this shows the server's form again, with what was typed. React logs the error. */
class PlainFormOnError extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidMount(): void {
    this.props.root.toggleAttribute("data-hydrated", !this.state.hasFailed);
    this.props.onMount();
  }

  override getSnapshotBeforeUpdate(): FormState {
    return formStateOf(this.props.root);
  }

  override componentDidUpdate(_props: BoundaryProps, _state: unknown, entered: FormState): void {
    this.props.root.toggleAttribute("data-hydrated", false);
    restore(this.props.root, entered);
  }

  override render(): ReactNode {
    // biome-ignore lint/security/noDangerouslySetInnerHtml: it is this page's own markup
    return this.state.hasFailed ? <div dangerouslySetInnerHTML={{ __html: this.props.html }} /> : this.props.children;
  }
}

/** Resolves when the island is live, or has given up. */
export async function hydrate(root: HTMLElement): Promise<void> {
  const Island = (await islands[root.dataset.island ?? ""]?.()) as ComponentType<object>;
  const props = JSON.parse(root.dataset.props ?? "{}");

  // Hydration can reset a control, and React rebuilds the whole form if a password manager has added to it.
  let entered = formStateOf(root);
  const listening = new AbortController();
  const record = (): void => {
    entered = formStateOf(root);
  };
  // Ahead of React's own listener, which finishes hydrating at such an event: `finish` would then undo that keystroke.
  for (const type of ["input", "focusin"])
    root.addEventListener(type, record, { capture: true, signal: listening.signal });

  return new Promise((resolve) => {
    const finish = (): void => {
      listening.abort();
      restore(root, entered);
      resolve();
    };
    // As a transition, React works in slices, and a slow phone still answers a tap.
    startTransition(() => {
      hydrateRoot(
        root,
        <PlainFormOnError root={root} html={root.innerHTML} onMount={finish}>
          <Island {...props} />
        </PlainFormOnError>,
      );
    });
  });
}
