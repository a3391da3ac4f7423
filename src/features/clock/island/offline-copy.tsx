import { type ReactElement, useEffect, useState } from "react";
import { PrintButton } from "../../../pages/parts/print-button";
import { offlineCacheName } from "../../../platform/device-storage";
import { useClock } from "./use-clock";

export interface OfflineCopyProps {
  title: string;
  lead: string;
  /** The scripts that the page loads later, which its HTML does not name. */
  scripts: string[];
}

export function OfflineCopy({ title, lead, scripts }: OfflineCopyProps): ReactElement {
  const { text, language } = useClock();
  const { t } = text;
  const [saved, setSaved] = useState<boolean>();
  const [message, setMessage] = useState("");

  useEffect(() => {
    async function lookForCopy(): Promise<boolean> {
      // Few visitors have one, and the others need not load its code.
      if (!(await caches.has(offlineCacheName))) return false;
      const { isSaved, refreshCopies } = await import("./saved-copy");
      // Without a network the copies stay as they are.
      refreshCopies().catch(() => {});
      return isSaved(language);
    }
    lookForCopy().then(setSaved, () => setSaved(false));
  }, [language]);

  const toggle = async (): Promise<void> => {
    setMessage(saved ? "" : t.saving());
    try {
      const { removeCopies, saveCopy } = await import("./saved-copy");
      await (saved ? removeCopies() : saveCopy(language));
      setSaved(!saved);
      setMessage(saved ? t.removed() : t.saved());
    } catch {
      setMessage(saved ? t.removeFailed() : t.saveFailed());
    }
  };

  return (
    <div id="offline" data-scripts={scripts.join(" ")} className="split mt-16 border-t-2 border-ink pt-8 print:hidden">
      <h2 className="text-subheading">{title}</h2>
      <div className="grid max-w-[38em] content-start gap-4">
        <p className="needs-script">{lead}</p>
        <p>{t.printHint()}</p>
        <p className="actions">
          <button type="button" disabled={saved === undefined} onClick={toggle} className="needs-script button-primary">
            <span>{saved ? t.remove() : t.save()}</span>
          </button>
          <PrintButton>{t.printSheet()}</PrintButton>
        </p>
        <p role="status" className="font-bold">
          {message}
        </p>
        <p className="needs-script caption">{t.safari()}</p>
      </div>
    </div>
  );
}
