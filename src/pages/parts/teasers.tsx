import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import type { ReactElement } from "react";
import { dotted, type Teaser } from "../../site/teasers";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import { ItemTitle } from "../../ui/section-head";
import { useSite } from "../use-site";
import { Cards } from "./card";
import { ArrowLink, ButtonLink, CardLink } from "./links";

/** A card's line of facts, and its links. */
export function TeaserFoot({ href, title, lang, caption, article, more, aside }: Teaser): ReactElement {
  const about = { subject: title, lang };
  return (
    <>
      {caption && <p className="caption w-full pt-1">{dotted(article?.author, caption)}</p>}
      {aside && (
        <ArrowLink
          {...aside}
          {...about}
          {...(aside.href.startsWith("#") && { icon: arrowDownIcon })}
          className="relative z-1"
        />
      )}
      <CardLink href={href} label={more} {...about} />
    </>
  );
}

export function TeaserCards({ items, leadsPage }: { items: Teaser[]; leadsPage: boolean }): ReactElement {
  // On a phone, a compact card has room for one link, and no caption.
  const needsRoom = items.some(({ caption, aside }) => caption || aside);
  const cards = items.map((teaser) => ({ ...teaser, more: <TeaserFoot {...teaser} /> }));
  return <Cards items={cards} leadsPage={leadsPage} compact={!leadsPage && !needsRoom} />;
}

function PictureRow({ href, image, label, article, title, text, lang, caption, more }: Teaser): ReactElement {
  return (
    <li className="article-row">
      <div className="sm:max-lg:row-span-2">{image && <Picture source={image} />}</div>
      <div className="grid gap-1.5">
        {label && (
          <p className="eyebrow">
            {article?.category && <span className="max-sm:hidden">{`${article.type} · `}</span>}
            {label}
          </p>
        )}
        <ItemTitle lang={lang}>{title}</ItemTitle>
        <p lang={lang} className={`max-w-[42em] text-note text-muted ${article ? "max-sm:hidden" : ""}`}>
          {text}
        </p>
        {caption && <p className="caption">{caption}</p>}
      </div>
      <div>
        <CardLink href={href} label={more} subject={title} lang={lang} />
      </div>
    </li>
  );
}

function PlainRow({ href, title, text, lang, caption, label, aside }: Teaser): ReactElement {
  const { to } = useSite();
  return (
    <li className="grid items-center gap-x-10 gap-y-3 border-t py-7 @three:grid-cols-[5fr_6fr_auto]">
      <div>
        <h3 lang={lang} className="text-item">
          <a href={to(href)} className="inline-block py-2.5">
            {hyphenated(title)}
          </a>
        </h3>
        <p className="caption">{caption ?? label}</p>
      </div>
      <p lang={lang} className="text-note text-muted">
        {text}
      </p>
      {aside && (
        <ButtonLink {...aside} subject={title} lang={lang} secondary className="justify-self-start text-note" />
      )}
    </li>
  );
}

export function TeaserRows({ items }: { items: Teaser[] }): ReactElement {
  const hasPictures = items.every(({ image }) => image);
  const Row = hasPictures ? PictureRow : PlainRow;
  return (
    <ul className={`border-b ${hasPictures ? "compact-rows" : "@container"}`}>
      {items.map((teaser) => (
        <Row key={teaser.href} {...teaser} />
      ))}
    </ul>
  );
}
