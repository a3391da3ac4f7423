import type { ReactElement, ReactNode } from "react";
import { Band } from "../../ui/band";
import { hyphenated } from "../../ui/hyphenated";
import { Subhead } from "../../ui/section-head";
import { useSite } from "../use-site";

interface Chapter {
  id: string;
  title: string;
  content: ReactNode;
}

export function Contents({ chapters, lang }: { chapters: Omit<Chapter, "content">[]; lang?: string }): ReactElement {
  const { t } = useSite();
  return (
    <nav aria-label={t.nav.onThisPage()} className="print:hidden">
      <p className="eyebrow mb-3">{t.nav.onThisPage()}</p>
      <ol lang={lang} className="border-l text-note">
        {chapters.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`} className="footer-link pl-4">
              {hyphenated(title)}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** A long text, with a narrow column beside it that stays in view. */
export function Reading({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Band>
      <div className="grid gap-x-20 gap-y-10 lg:grid-cols-[18rem_minmax(0,1fr)] print:block">
        <div className="top-28 grid content-start gap-8 self-start lg:[@media(min-height:44rem)]:sticky print:mb-6">
          {aside}
        </div>
        <div>{children}</div>
      </div>
    </Band>
  );
}

export function Chapters({ chapters, lang }: { chapters: Chapter[]; lang?: string }): ReactElement {
  return (
    <div lang={lang} className="grid gap-14 print:block">
      {chapters.map(({ id, title, content }) => (
        <section key={id} id={id} className="print:mb-8">
          <Subhead>{title}</Subhead>
          {content}
        </section>
      ))}
    </div>
  );
}
