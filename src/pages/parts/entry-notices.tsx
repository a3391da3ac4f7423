import type { ReactElement } from "react";
import { publicationOf } from "../../site/publication";
import type { Route } from "../../site/routes";
import { useSite } from "../use-site";

/** What a reader should know before the title: a draft, another language, a closed job. */
export function EntryNotices({ route }: { route: Route }): ReactElement[] {
  const { t, language } = useSite();
  const { draft, onlyIn, closed } = publicationOf(route);
  const notices = [
    draft && t.entry.draftNotice(),
    closed && t.careers.closed(),
    onlyIn && onlyIn !== language && t.entry.untranslated(),
  ];
  return notices
    .filter((notice) => typeof notice === "string")
    .map((notice) => (
      <p
        key={notice}
        data-notice=""
        className="justify-self-start border-l-3 border-highlight bg-tint px-4 py-2 text-note"
      >
        {notice}
      </p>
    ));
}

/** An article has the day in its byline instead. */
export function Updated({ route }: { route: Route }): ReactElement | undefined {
  const { site, t } = useSite();
  const { updated } = publicationOf(route);
  if (!updated || route.kind === "article") return undefined;
  const when = site.formatted(updated);
  const isMonth = updated.length === "2026-06".length;
  return <p className="caption">{isMonth ? t.law.updated({ month: when }) : t.entry.updated({ date: when })}</p>;
}
