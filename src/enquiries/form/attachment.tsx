import type { ReactElement } from "react";
import { fieldId } from "./enquiry-props";

/** The text is the checkbox's value, so what is shown is what is sent, and unticking it works without a script. */
export function Attachment({ text, label }: { text: string; label: string }): ReactElement {
  const id = fieldId("attachment");
  return (
    <div className="rounded border bg-tint px-4 pb-4 pt-1 text-note sm:col-span-2 sm:px-5">
      <label className="peer flex min-h-12 cursor-pointer items-center gap-3 py-2 font-bold">
        <input id={id} type="checkbox" name="attachment" value={text} defaultChecked aria-describedby={`${id}-text`} />
        {label}
      </label>
      <p
        id={`${id}-text`}
        className="whitespace-pre-line border-t pt-3 [overflow-wrap:anywhere] peer-[:not(:has(:checked))]:text-muted peer-[:not(:has(:checked))]:line-through"
      >
        {text}
      </p>
    </div>
  );
}
