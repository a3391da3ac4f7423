import type { ReactElement } from "react";
import { ButtonLink } from "../../pages/parts/links";
import { Checklist } from "../../ui/checklist";
import { Grid } from "../../ui/grid";
import { ItemTitle } from "../../ui/section-head";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Prices({ section }: SectionProps<"prices">): ReactElement {
  return (
    <Frame of={section}>
      <Grid className="gap-6">
        {section.items.map(({ title, text, price, per, includes, button, highlighted }) => (
          <li
            key={title}
            className={`panel row-span-4 grid max-w-[36rem] grid-cols-1 grid-rows-subgrid gap-0 ${highlighted ? "border-accent shadow-[inset_0_4px_var(--highlight)]" : ""}`}
          >
            <div>
              <ItemTitle>{title}</ItemTitle>
              {text && <p className="mt-2 text-note text-muted">{text}</p>}
            </div>
            <p className="mt-5">
              <strong className="block text-subheading tracking-heading">{price}</strong>
              {per && <span className="caption">{per}</span>}
            </p>
            {includes && (
              <div className="mt-5 border-t pt-5 text-note">
                <Checklist items={includes} />
              </div>
            )}
            {button && (
              <ButtonLink {...button} subject={title} secondary={!highlighted} className="row-start-4 mt-7 px-4" />
            )}
          </li>
        ))}
      </Grid>
    </Frame>
  );
}
