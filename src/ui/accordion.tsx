import plusIcon from "virtual:icon/lucide/plus";
import type { ReactElement } from "react";
import { hyphenated } from "./hyphenated";
import { Icon } from "./icon";
import { Prose } from "./prose";

interface AccordionProps {
  /** Items that share a name close each other. Their ids are `<name>-1` and so on, and their answers' `<name>-1-answer`. */
  name: string;
  items: { question: string; answer: { html: string } }[];
}

export function Accordion({ name, items }: AccordionProps): ReactElement {
  return (
    <div className="self-start border-b">
      {items.map(({ question, answer }, index) => (
        <details key={question} id={`${name}-${index + 1}`} name={name} className="accordion-item group border-t">
          <summary className="accordion-head">
            <span>{hyphenated(question)}</span>
            <Icon svg={plusIcon} className="mt-0.5 text-[1.25rem] text-accent group-open:rotate-45 print:hidden" />
          </summary>
          {/* A browser opens the item for a link to something inside it, with no script. */}
          <div id={`${name}-${index + 1}-answer`} className="scroll-mt-32">
            <Prose body={answer} className="pb-7 text-muted" />
          </div>
        </details>
      ))}
    </div>
  );
}
