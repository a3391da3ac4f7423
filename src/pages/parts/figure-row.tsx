import type { ReactElement } from "react";
import type { Figure } from "../../schema/resolved";
import { Figures } from "../../ui/figures";
import { useSite } from "../use-site";
import { SampleMark } from "./sample-mark";

export function FigureRow({ figures }: { figures: Figure[] }): ReactElement {
  const { t } = useSite();
  return (
    <div>
      <p className="mb-6 flex items-center gap-3">
        <span className="eyebrow">{t.services.figures()}</span>
        <SampleMark of={figures} />
      </p>
      <Figures items={figures} />
    </div>
  );
}
