import type { ComponentProps, ComponentType, ReactElement, ReactNode } from "react";
import { Band } from "../../ui/band";
import { type Heading, SectionHead } from "../../ui/section-head";
import { type Claim, SampleMark } from "./sample-mark";

interface SectionOptions extends Omit<ComponentProps<typeof Band>, "layout" | "children"> {
  /** The heading is marked as a sample while any of these lacks evidence. */
  claims?: Claim[];
  /** A link that follows the heading. */
  action?: ReactNode;
  /** Puts the heading to the left of the content instead of above it. */
  beside?: boolean;
}

interface SectionProps extends SectionOptions {
  head: Heading;
  children: ReactNode;
}

/** A band with a heading. */
export function Section({ head, claims = [], action, beside, children, ...band }: SectionProps): ReactElement {
  return (
    <Band {...band} layout={beside ? "split max-sm:gap-y-6" : "grid gap-6 sm:gap-10 lg:gap-14"}>
      <SectionHead {...head} mark={<SampleMark of={claims} />} action={action} />
      {children}
    </Band>
  );
}

interface ListSectionProps<Item> extends SectionOptions {
  of: (Heading & { items: Item[] }) | undefined;
  as: ComponentType<{ items: NoInfer<Item>[] }>;
}

/** A heading over a list. It shows nothing if the content leaves it out. */
export function ListSection<Item>({ of: content, as: List, ...options }: ListSectionProps<Item>): ReactNode {
  if (!content) return null;
  return (
    <Section head={content} {...options}>
      <List items={content.items} />
    </Section>
  );
}
