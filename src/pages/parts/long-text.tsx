import type { ReactElement, ReactNode } from "react";
import type { Html, Law } from "../../schema/resolved";
import { Band, type Tone } from "../../ui/band";
import { hyphenated } from "../../ui/hyphenated";
import { useSite } from "../use-site";
import { LawNote } from "./law-note";

interface LongTextProps {
  /** For its table of contents. */
  headings?: Html["headings"];
  /** Of the headings, when it is not the page's. */
  lang?: string;
  /** Follows the table of contents. */
  aside?: ReactNode;
  law?: Law | undefined;
  className?: string;
  children: ReactNode;
}

/** A long text, with a narrow column beside it that stays in view. */
export function WithContents({ headings = [], lang, aside, law, className, children }: LongTextProps): ReactElement {
  const { t } = useSite();
  const contents = headings.length > 0 && (
    <nav aria-label={t.nav.onThisPage()} className="print:hidden">
      <p className="eyebrow mb-3">{t.nav.onThisPage()}</p>
      <ol lang={lang} className="border-l text-note">
        {headings.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`} className="list-link pl-4">
              {hyphenated(title)}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
  return (
    <div className="grid gap-x-20 gap-y-10 lg:grid-cols-[18rem_minmax(0,1fr)] print:block">
      <div className="top-28 grid content-start gap-8 self-start lg:[@media(min-height:44rem)]:sticky print:mb-6">
        {contents}
        {aside}
      </div>
      <div className={className}>
        {children}
        <LawNote law={law} />
      </div>
    </div>
  );
}

export function LongText({ tone, ...text }: LongTextProps & { tone?: Tone | undefined }): ReactElement {
  return (
    <Band tone={tone}>
      <WithContents {...text} />
    </Band>
  );
}
