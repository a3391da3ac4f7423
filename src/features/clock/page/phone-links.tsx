import type { ReactNode } from "react";
import { phoneHref } from "../../../site/paths";

/** Text with its emergency numbers and five-digit service numbers, such as 112 and 02800, as links that dial. */
export function withPhoneLinks(text: string): ReactNode {
  return text.split(/\b(11[023]|0\d{4})\b/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a key={part} href={phoneHref(part)} className="-m-3 inline-block p-3">
        {part}
      </a>
    ),
  );
}
