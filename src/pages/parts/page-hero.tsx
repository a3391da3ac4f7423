import chevronRightIcon from "virtual:icon/lucide/chevron-right";
import type { ReactElement, ReactNode } from "react";
import type { PictureSource } from "../../schema/resolved";
import { langOf } from "../../site/publication";
import type { Route } from "../../site/routes";
import { trailTo } from "../../site/site";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Picture } from "../../ui/picture";
import { useSite } from "../use-site";
import { SampleMark } from "./sample-mark";

function Breadcrumbs({ route }: { route: Route }): ReactElement {
  const { site, t, to } = useSite();
  const ancestors = trailTo(site, route).slice(0, -1);
  return (
    <nav aria-label={t.nav.breadcrumb()} className="caption print:hidden">
      <ol className="flex items-center gap-x-2">
        {[{ path: "/", entry: { title: t.nav.home() } }, ...ancestors].map(({ path, entry }) => (
          <li key={path} className="flex flex-none items-center gap-2">
            <a href={to(path)} className="flex min-h-11 items-center text-muted no-underline hover:underline">
              {entry.title}
            </a>
            <Icon svg={chevronRightIcon} className="text-tiny" />
          </li>
        ))}
        <li aria-current="page" lang={langOf(route.entry)} className="truncate text-accent">
          {route.entry.title}
        </li>
      </ol>
    </nav>
  );
}

/** What a reader should know before the title: a draft, a closed job, another language. */
function Notices({ route }: { route: Route }): ReactElement[] {
  const { site, t, language } = useSite();
  const { draft, onlyIn, closesAt } = route.entry;
  const notices = [
    draft && t.entry.draftNotice(),
    site.hasPassed(closesAt) && t.careers.closed(),
    onlyIn && onlyIn !== language && t.entry.untranslated(),
  ].filter((notice) => typeof notice === "string");
  return notices.map((notice) => (
    <p key={notice} data-notice="" className="callout justify-self-start bg-tint px-4 py-2 text-note">
      {notice}
    </p>
  ));
}

/** An article has the date in its byline instead. */
function Updated({ route }: { route: Route }): ReactElement | undefined {
  const { site, t } = useSite();
  const { updated } = route.entry;
  if (!updated || route.kind === "article") return undefined;
  const when = site.formatted(updated);
  const isMonth = updated.length === "YYYY-MM".length;
  return <p className="caption">{isMonth ? t.law.updated({ month: when }) : t.entry.updated({ date: when })}</p>;
}

interface PageHeroProps {
  route?: Route;
  id?: string | undefined;
  /** Both are true unless other sections come before it. */
  isFirst?: boolean;
  holdsH1?: boolean;
  eyebrow?: string | undefined;
  title: string;
  lead?: string | undefined;
  /** Shown beside the title. Without one, the title has a map behind it. */
  image?: PictureSource;
  /** While this is false, the page is marked as a sample. */
  evidence?: boolean | undefined;
  /** Follows the lead: buttons, a byline, a form. */
  children?: ReactNode;
  /** Spans the foot of the band. */
  foot?: ReactNode;
}

export function PageHero(props: PageHeroProps): ReactElement {
  const { route, id, isFirst = true, holdsH1 = true, eyebrow, title, lead, image, evidence, children, foot } = props;
  const Title = holdsH1 ? "h1" : "h2";
  const { backdrops } = useSite().site.media;
  const lang = route && langOf(route.entry);
  // Any number would do that differs between pages and never changes for one.
  const backdrop = backdrops[(route?.path.length ?? 0) % backdrops.length];
  return (
    <section id={id} className={`hero dark-band relative overflow-hidden print:pt-0 ${isFirst ? "pt-header" : "pt-8"}`}>
      <div className="column relative pb-12 pt-5 lg:pb-20 lg:pt-10 print:py-0">
        {!image && backdrop && (
          <Picture
            source={backdrop}
            eager={isFirst}
            className="map-fade absolute -right-46 -top-28 w-[30rem] max-w-none max-lg:opacity-50 sm:-right-24 lg:-right-32 lg:-top-20 lg:w-[50rem] print:hidden"
          />
        )}
        <div className="relative grid gap-y-5 lg:gap-y-8">
          {route && isFirst && route.kind !== "home" && <Breadcrumbs route={route} />}
          <div className={`grid items-center gap-x-16 gap-y-10${image ? " lg:grid-cols-[7fr_5fr]" : ""}`}>
            <div className="grid max-w-[48rem] gap-6">
              {route && holdsH1 && <Notices route={route} />}
              {eyebrow && <p className="eyebrow">{eyebrow}</p>}
              <Title lang={lang} className={image && title.length > 36 ? "text-heading" : "text-title"}>
                {hyphenated(title)}
              </Title>
              {lead && (
                <p lang={lang} className="max-w-[30em] text-lead text-muted">
                  {lead}
                </p>
              )}
              {children}
              {evidence === false && (
                <p>
                  <SampleMark evidence={evidence} />
                </p>
              )}
              {route && holdsH1 && <Updated route={route} />}
            </div>
            {image && (
              <div className="print:hidden">
                <Picture source={image} eager={isFirst} />
              </div>
            )}
          </div>
          {foot && <div className="mt-6">{foot}</div>}
        </div>
      </div>
    </section>
  );
}
