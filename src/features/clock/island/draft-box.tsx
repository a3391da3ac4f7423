import chevronDownIcon from "virtual:icon/lucide/chevron-down";
import copyIcon from "virtual:icon/lucide/copy";
import { type ReactElement, useRef, useState } from "react";
import { Icon } from "../../../ui/icon";
import { useClock } from "./use-clock";

export function DraftBox({ draft, subject }: { draft: string; subject: string }): ReactElement {
  const { text, isLive } = useClock();
  const words = text.t.draft;
  const box = useRef<HTMLPreElement>(null);
  // It holds the draft too, so that "Copied" goes when a time in it changes.
  const [outcome, setOutcome] = useState<{ draft: string; label: string }>();

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(draft);
      setOutcome({ draft, label: words.copied() });
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setOutcome({ draft, label: words.selected() });
    }
  };
  return (
    <details className="group open:basis-full">
      <summary className="arrow-link text-link">
        {words.open()}
        <span className="sr-only">{`: ${subject}`}</span>
        <Icon svg={chevronDownIcon} className="group-open:rotate-180" />
      </summary>
      <pre
        ref={box}
        className="hidden whitespace-pre-wrap rounded border bg-page p-4 text-small [font-family:inherit] group-open:block"
      >
        {draft}
      </pre>
      <button type="button" disabled={!isLive} onClick={copy} className="needs-script button-secondary my-3 px-4">
        <Icon svg={copyIcon} />
        <span aria-live="polite">{outcome?.draft === draft ? outcome.label : words.copy()}</span>
      </button>
    </details>
  );
}
