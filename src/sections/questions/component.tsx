import plusIcon from "virtual:icon/lucide/plus";
import type { ReactElement } from "react";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Prose } from "../../ui/prose";
import { ItemTitle } from "../../ui/section-head";
import type { SectionProps } from "../components";
import { Frame } from "../frame";
import type { SectionOf } from "../resolvers";

/** The items share a name, so opening one closes the other. */
function Accordion({ itemId, items }: SectionOf<"questions">): ReactElement {
  return (
    <div className="self-start border-b">
      {items.map(({ question, answer }, index) => (
        <details key={question} id={`${itemId}-${index + 1}`} name={itemId} className="accordion-item group border-t">
          <summary className="accordion-head">
            <span>{hyphenated(question)}</span>
            <Icon svg={plusIcon} className="mt-0.5 text-[1.25rem] text-accent group-open:rotate-45 print:hidden" />
          </summary>
          {/* A browser opens the item for a link to something inside it, with no script. */}
          <div id={`${itemId}-${index + 1}-answer`} className="scroll-mt-32">
            <Prose body={answer} className="pb-7 text-muted" />
          </div>
        </details>
      ))}
    </div>
  );
}

export function Questions({ section }: SectionProps<"questions">): ReactElement {
  return (
    <Frame of={section}>
      {section.style === "accordion" ? (
        <Accordion {...section} />
      ) : (
        <div className="@container border-b">
          {section.items.map(({ question, answer }) => (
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
