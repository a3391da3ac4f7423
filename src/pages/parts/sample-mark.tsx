import type { ReactElement } from "react";
import { SampleBadge } from "../../ui/sample-badge";
import { useSite } from "../use-site";

/** On a figure, client, quotation, person, price or vacancy that lacks evidence. */
export function SampleMark({ evidence }: { evidence: boolean | undefined }): ReactElement | null {
  const { t } = useSite();
  // Undefined means that there is nothing to prove.
  if (evidence !== false) return null;
  return <SampleBadge label={t.common.sample()} meaning={t.common.sampleMeaning()} />;
}
