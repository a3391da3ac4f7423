import type { ReactElement } from "react";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

// A logo is drawn for white, so its plate is white in the dark theme too.
const plate =
  "grid h-full min-h-24 place-items-center rounded border bg-[#fff] p-[16px] text-center text-note font-bold text-night no-underline forced-color-adjust-none";

export function Logos({ section }: SectionProps<"logos">): ReactElement {
  return (
    <Frame of={section}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,max(9rem,22%)),1fr))] gap-3 sm:gap-4">
        {section.items.map(({ name, logo, url }) => {
          const mark = logo ? (
            <Picture source={{ ...logo, alt: name }} className="h-14 w-full object-contain" />
          ) : (
            <span className="max-w-full">{hyphenated(name)}</span>
          );
          return (
            <li key={name}>
              {url ? (
                <a href={url} className={`${plate} hover:border-edge`}>
                  {mark}
                </a>
              ) : (
                <div className={plate}>{mark}</div>
              )}
            </li>
          );
        })}
      </ul>
    </Frame>
  );
}
