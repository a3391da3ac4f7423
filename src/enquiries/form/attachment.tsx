import type { ReactElement } from "react";
import { fieldId } from "./enquiry-props";

/** The text is the checkbox's value, so what is shown is what is sent, and unticking it works without a script. */
export function Attachment({ text, label }: { text: string; label: string }): ReactElement {
  const id = fieldId("attachment");
  return (
    <div className="bg-tint px-5 pb-4 pt-1 text-note max-sm:-mx-5 max-sm:first:-mt-5 sm:col-span-2 sm:rounded sm:border">
      <label className="peer flex min-h-12 cursor-pointer items-center gap-[12px] py-2 font-bold">
        <input id={id} type="checkbox" name="attachment" value={text} defaultChecked aria-describedby={`${id}-text`} />
        <span>{label}</span>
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
