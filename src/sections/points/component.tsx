import type { ComponentType, ReactElement } from "react";
import { Cards } from "../../pages/parts/card";
import { CardLink } from "../../pages/parts/links";
import { WithBox } from "../../pages/parts/titled-list";
import { useSite } from "../../pages/use-site";
import { Checklist } from "../../ui/checklist";
import * as lists from "../../ui/points";
import { Tags } from "../../ui/tags";
import type { SectionProps } from "../components";
import type { Written } from "../context";
import { Frame } from "../frame";

const styles: Record<Written<"points">["style"], ComponentType<{ items: lists.Point[] }>> = {
  grid: lists.PointGrid,
  checklist: lists.CheckedPoints,
  cards: Cards,
  tiles: lists.PointTiles,
  steps: lists.Steps,
  numbered: lists.NumberedList,
  ruled: lists.RuledList,
  glossary: lists.Glossary,
};

export function Points({ section }: SectionProps<"points">): ReactElement {
  const { site } = useSite();
  const List = styles[section.style];
  const items = section.items.map(({ date, label, checklist, tags, link, ...point }) => ({
    ...point,
    label: date ? site.formatted(date) : label,
    more: (checklist || tags || link) && (
      <div className="mt-4 grid justify-items-start gap-4">
        {checklist && <Checklist items={checklist} />}
        {tags && <Tags items={tags} />}
        {link && <CardLink {...link} subject={point.title} />}
      </div>
    ),
  }));
  return (
    <WithBox box={section.box}>
      <Frame of={section}>
        <List items={items} />
      </Frame>
    </WithBox>
  );
}
