import type { ReactElement } from "react";
import { LinkList } from "../../pages/parts/link-list";
import { CardLink } from "../../pages/parts/links";
import { TeaserCards, TeaserRows } from "../../pages/parts/teasers";
import { useSite } from "../../pages/use-site";
import type { Teaser } from "../../site/teasers";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import type { SectionProps } from "../components";
import { Frame } from "../frame";
import { Archive } from "./archive";
import { CaseDetails, ServiceDetails } from "./details";

/** The first is large, and the others stand beside it. */
function Featured({ items }: { items: Teaser[] }): ReactElement {
  return (
    <ul className="swipe-row grid gap-x-12 gap-y-10 lg:grid-cols-2">
      {items.map(({ href, image, caption, title, text, more, lang }, index) => (
        <li
          key={href}
          className={`relative grid content-start gap-x-6 gap-y-4 sm:gap-y-5 ${index === 0 ? "lg:row-span-2" : "sm:border-t sm:pt-6 sm:has-[img]:grid-cols-[2fr_3fr]"}`}
        >
          {image && <Picture source={image} />}
          <div className="grid content-start justify-items-start gap-2">
            {caption && <p className="caption">{caption}</p>}
            <h3 lang={lang} className={index === 0 ? "text-item sm:text-subheading" : "text-item"}>
              {hyphenated(title)}
            </h3>
            <p lang={lang} className="text-note text-muted">
              {text}
            </p>
            <CardLink href={href} label={more} subject={title} lang={lang} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function List({ section, query, route }: SectionProps<"list">): ReactElement {
  const { site, t } = useSite();
  const { style, services = [], cases = [], layout } = section;
  const items = section.items.filter(({ closesAt }) => !site.hasPassed(closesAt));
  // A list with no title of its own is what its page is for, and so is on the first screen.
  const leadsPage = layout === "hidden-title" && route.kind !== "home";
  return (
    <Frame of={section}>
      {style === "cards" && <TeaserCards items={items} leadsPage={leadsPage} />}
      {style === "rows" && items.length > 0 && <TeaserRows items={items} />}
      {style === "links" && <LinkList items={items} />}
      {style === "featured" && <Featured items={items} />}
      {style === "archive" && <Archive articles={items} query={query} />}
      {services.length > 0 && <ServiceDetails services={services} from={route.path} />}
      {cases.length > 0 && <CaseDetails cases={cases} />}
      {section.of === "jobs" && items.length === 0 && <p className="text-lead">{t.careers.noOpenings()}</p>}
    </Frame>
  );
}
