import arrowRightIcon from "virtual:icon/lucide/arrow-right";
import downloadIcon from "virtual:icon/lucide/download";
import type { ReactElement } from "react";
import { useSite } from "../../pages/use-site";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Downloads({ section }: SectionProps<"downloads">): ReactElement {
  const { site, to } = useSite();
  return (
    <Frame of={section}>
      <ul className="border-b">
        {section.items.map(({ title, text, label, date, file, href = "" }) => (
          <li key={title} className="relative grid grid-cols-[1fr_auto] items-center gap-x-6 border-t py-6">
            <div className="grid gap-1.5">
              <p className="caption">
                {label && <span className="eyebrow mr-3">{label}</span>}
                <time dateTime={date}>{site.formatted(date)}</time>
                {file && ` · ${file.slice(file.lastIndexOf(".") + 1).toUpperCase()}`}
              </p>
              <h3 className="text-item">
                <a href={file ?? to(href)} className="quiet-link card-link">
                  {hyphenated(title)}
                </a>
              </h3>
              {text && <p className="max-w-[42em] text-note text-muted">{text}</p>}
            </div>
            <Icon svg={file ? downloadIcon : arrowRightIcon} className="text-[24px] text-link" />
          </li>
        ))}
      </ul>
    </Frame>
  );
}
