import type { ReactElement } from "react";
import { SampleBadge } from "../../ui/sample-badge";
import { useSite } from "../use-site";

/** A figure, client, quotation, person, price or vacancy. */
export interface Claim {
  /** Left out where there is nothing to prove. */
  evidence?: boolean | undefined;
}

/** Shown while any of the claims lacks evidence. */
export function SampleMark({ of: claims }: { of: Claim[] }): ReactElement | null {
  const { t } = useSite();
  if (claims.every(({ evidence = true }) => evidence)) return null;
  return <SampleBadge label={t.common.sample()} meaning={t.common.sampleMeaning()} />;
}
