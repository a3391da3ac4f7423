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
  icon?: string;
}

const layouts = { 1: "", 2: "md:grid-cols-2", 3: "md:grid-cols-2 lg:grid-cols-3" };

/** Ruled rows that each lead to a page. */
export function LinkList({ items, columns = 1 }: { items: Item[]; columns?: keyof typeof layouts }): ReactElement {
  const { site, to } = useSite();
  return (
    <ul className={`grid content-start gap-x-10 ${layouts[columns]}`}>
      {items.map(({ href, title, text, icon }) => {
        const page = site.routes.get(pathOnly(href))?.entry;
        return (
          <li key={href} className="relative flex gap-4 border-t py-4 sm:py-5">
            {icon && <Icon svg={icon} className="text-[1.5rem] text-accent" />}
            <div className="grow">
              <h3 className="text-[1.1875rem] leading-snug">
                <a href={to(href)} className="quiet-link card-link flex justify-between gap-4">
                  <span>{hyphenated(title ?? page?.title ?? href)}</span>
                  <Icon svg={arrowRightIcon} className="nudge mt-1 text-link" />
                </a>
              </h3>
              <p className="mt-1.5 pr-6 text-note text-muted">{text ?? page?.summary}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
