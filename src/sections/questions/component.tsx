import type { ReactElement } from "react";
import { Accordion } from "../../ui/accordion";
import { Prose } from "../../ui/prose";
import { ItemTitle } from "../../ui/section-head";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Questions({ section }: SectionProps<"questions">): ReactElement {
  const { style, itemId, items } = section;
  return (
    <Frame of={section}>
      {style === "accordion" ? (
        <Accordion name={itemId} items={items} />
      ) : (
        <div className="@container border-b">
          {items.map(({ question, answer }) => (
            <div key={question} className="grid gap-x-16 gap-y-2 border-t py-7 @three:grid-cols-[5fr_8fr]">
              <ItemTitle>{question}</ItemTitle>
              <Prose body={answer} className="text-muted" />
            </div>
          ))}
        </div>
      )}
    </Frame>
  );
}
