import type { ReactElement } from "react";
import { Tags } from "../../ui/tags";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function TagList({ section }: SectionProps<"tags">): ReactElement {
  return (
    <Frame of={section}>
      <Tags items={section.items} />
    </Frame>
  );
}
