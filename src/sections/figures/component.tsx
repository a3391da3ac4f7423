import type { ReactElement } from "react";
import { Grid } from "../../ui/grid";
import { hyphenated } from "../../ui/hyphenated";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Figures({ section }: SectionProps<"figures">): ReactElement {
  const areShort = section.items.every(({ text }) => !text);
  return (
    <Frame of={section}>
      <Grid as="dl" className={`gap-x-5 gap-y-6 sm:gap-x-8 sm:gap-y-10 ${areShort ? "two-on-phones" : ""}`}>
        {section.items.map(({ value, label, text }) => (
          <div key={label} className="flex flex-col gap-2 border-t border-edge pt-4 sm:pt-5">
            <dt className={text ? "font-bold" : "text-note text-muted"}>{hyphenated(label)}</dt>
            <dd className="order-first text-figure font-bold tracking-[-0.035em]">{value}</dd>
            {text && <dd className="text-note text-muted">{text}</dd>}
          </div>
        ))}
      </Grid>
    </Frame>
  );
}
