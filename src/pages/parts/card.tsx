import type { ReactElement } from "react";
import type { PictureSource } from "../../schema/resolved";
import { Grid } from "../../ui/grid";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Picture } from "../../ui/picture";
import type { Point } from "../../ui/points";
import { ItemTitle } from "../../ui/section-head";

interface CardFields extends Point {
  image?: PictureSource | undefined;
  /** Of the title and the text, when it is not the page's. */
  lang?: string | undefined;
}

/** With no picture, a card is a panel. What follows the text lines up along the foot of a row. */
function Card({ image, icon, label, title, text, lang, more, eager }: CardFields & { eager: boolean }): ReactElement {
  return (
    <li className={`relative flex flex-col ${image ? "" : "panel has-[.card-link]:hover:border-edge"}`}>
      {image && <Picture source={image} eager={eager} />}
      <div className={image && "mt-5"}>
        {icon && !image && <Icon svg={icon} className="mb-4 text-[2rem] text-accent" />}
        {label && <p className={`mb-1.5 ${image ? "caption" : "text-note font-bold text-accent"}`}>{label}</p>}
        {image ? (
          <ItemTitle lang={lang}>{title}</ItemTitle>
        ) : (
          <h3 lang={lang} className="text-subheading">
            {hyphenated(title)}
          </h3>
        )}
        {text && (
          <p lang={lang} className="mt-2 text-note text-muted">
            {text}
          </p>
        )}
      </div>
      {more && <div className="mt-auto flex flex-wrap gap-x-7 pt-2">{more}</div>}
    </li>
  );
}

interface CardsProps {
  items: CardFields[];
  /** The list is what its page is for, so its first picture must not wait. */
  leadsPage?: boolean;
  /** On a phone, each picture is small and beside its words. */
  compact?: boolean;
}

export function Cards({ items, leadsPage = false, compact = true }: CardsProps): ReactElement {
  const hasPictures = items.every(({ image }) => image);
  const forms = hasPictures && [compact && "compact-rows", items.length === 1 && "lone-card"];
  return (
    <Grid className={forms ? ["gap-x-8 gap-y-12", ...forms].filter(Boolean).join(" ") : "gap-6"}>
      {items.map((card, index) => (
        <Card key={card.title} {...card} eager={leadsPage && index === 0} />
      ))}
    </Grid>
  );
}
