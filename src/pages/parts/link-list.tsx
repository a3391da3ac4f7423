import arrowRightIcon from "virtual:icon/lucide/arrow-right";
import type { ReactElement } from "react";
import { pathOnly } from "../../site/paths";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { useSite } from "../use-site";

interface Item {
  /** A page of the site. Its title and summary are used unless others are given. */
  href: string;
  title?: string;
  text?: string;
  /** Of the title and the text, when it is not the page's. */
  lang?: string | undefined;
  icon?: string | undefined;
}

/** Ruled rows that each lead to a page, in as many columns as there is room for. */
export function LinkList({ items }: { items: Item[] }): ReactElement {
  const { site, to } = useSite();
  const columns = items.length === 2 || items.length === 4 ? "" : " @three:grid-cols-3";
  return (
    <div className="@container">
      <ul className={`grid content-start gap-x-10 @two:grid-cols-2${columns}`}>
        {items.map(({ href, title, text, lang, icon }) => {
          const page = site.routes.get(pathOnly(href))?.entry;
          return (
            <li key={href} className="relative flex gap-[16px] border-t py-4 sm:py-5">
              {icon && <Icon svg={icon} className="text-[24px] text-accent" />}
              <div lang={lang} className="grow">
                <h3 className="text-[1.1875rem] leading-snug">
                  <a href={to(href)} className="quiet-link card-link flex justify-between gap-[16px]">
                    <span>{hyphenated(title ?? page?.title ?? href)}</span>
                    <Icon svg={arrowRightIcon} className="nudge mt-1 text-link" />
                  </a>
                </h3>
                <p className="mt-1.5 pr-[24px] text-note text-muted">{text ?? page?.summary}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
