import type { ReactElement } from "react";
import { WithContents } from "../../pages/parts/long-text";
import { WithBox } from "../../pages/parts/titled-list";
import { useSite } from "../../pages/use-site";
import { langOf } from "../../site/publication";
import { Picture } from "../../ui/picture";
import { Prose } from "../../ui/prose";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

function Address(): ReactElement {
  const { legalName, address } = useSite().site.company;
  return (
    <address className="callout pl-4">
      {legalName}
      <br />
      {address.street}
      <br />
      {`${address.postalCode} ${address.city}, ${address.country}`}
    </address>
  );
}

export function Text({ section, route }: SectionProps<"text">): ReactElement {
  const { title, body, image, box, style, layout, showsAddress } = section;
  const lang = langOf(route.entry);
  const isBeside = !!title && layout === "beside";
  const text = (
    <WithBox box={box}>
      <div className="short-head">
        <Frame of={section} underTitle={isBeside && image && <Picture source={image} />}>
          {body && <Prose body={body} lang={lang} className={style === "callout" ? "callout pl-5" : undefined} />}
          {showsAddress && <Address />}
        </Frame>
      </div>
    </WithBox>
  );
  if (image && !isBeside)
    return (
      <div className="halves items-center gap-y-6 sm:gap-y-8">
        <Picture source={image} className="picture-frame max-sm:aspect-[5/2] max-sm:object-[center_20%]" />
        {text}
      </div>
    );
  // Fewer headings need no table of contents.
  if (title || layout || !body || body.headings.length < 3) return text;
  return (
    <WithContents headings={body.headings} lang={lang}>
      {text}
    </WithContents>
  );
}
