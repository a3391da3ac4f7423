import type { ReactElement } from "react";
import { Logo } from "../../ui/logo";
import { useSite } from "../use-site";

/** The letterhead of a page that prints as one sheet, in place of its hero. */
export function PrintHeading({ children }: { children: string }): ReactElement {
  const { company, media } = useSite().site;
  const { name, phone, email } = company;
  return (
    <div className="mb-5 hidden items-end justify-between gap-8 border-b-2 border-ink pb-3 print:flex">
      <p className="text-subheading font-bold tracking-[-0.03em]">{children}</p>
      <div className="grid justify-items-end">
        <p className="flex items-center gap-1.5 text-item font-bold">
          <Logo logo={media.logo} name={name} className="h-6 min-w-6" />
        </p>
        <p className="caption">{`${phone} · ${email}`}</p>
      </div>
    </div>
  );
}
