import type { ReactElement } from "react";
import type { Law } from "../../schema/resolved";
import { useSite } from "../use-site";

export function LawNote({ law }: { law: Law | undefined }): ReactElement | undefined {
  const { site, t } = useSite();
  return (
    law && (
      <p className="caption mt-12 max-w-[43em] border-t pt-5 [dl+&]:mt-0 [dl+&]:border-0">
        <strong className="font-bold text-ink">{t.law.notAdvice({ date: site.formatted(law.asOf) })}</strong>
        {` ${t.law.sources()}: ${law.sources.replace(/\.$/, "")}.`}
      </p>
    )
  );
}
