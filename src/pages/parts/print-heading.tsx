import type { ReactElement } from "react";
import { useSite } from "../use-site";
import { Logo } from "./logo";

/** The letterhead of a page that prints as one sheet, in place of its hero. */
export function PrintHeading({ children }: { children: string }): ReactElement {
  const { phone, email } = useSite().site.company;
  return (
    <div className="mb-5 hidden items-end justify-between gap-8 border-b-2 border-ink pb-3 print:flex">
      <p className="text-subheading font-bold tracking-heading">{children}</p>
      <div className="grid justify-items-end">
        <p className="flex items-center gap-1.5 text-item font-bold">
          <Logo className="h-6 min-w-6" />
        </p>
        <p className="caption">{`${phone} · ${email}`}</p>
      </div>
    </div>
  );
}
