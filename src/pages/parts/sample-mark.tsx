import type { ReactElement } from "react";
import { SampleBadge } from "../../ui/sample-badge";
import { useSite } from "../use-site";

/** Shown while any of a section's claims lacks evidence. */
export function SampleMark({ of }: { of: { evidence: boolean }[] }): ReactElement | null {
  const { t } = useSite();
  if (of.every(({ evidence }) => evidence)) return null;
  return <SampleBadge label={t.common.sample()} meaning={t.common.sampleMeaning()} />;
}
