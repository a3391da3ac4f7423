import type { ReactElement } from "react";
import { useSite } from "../use-site";

interface PagerProps {
  /** From 1. */
  page: number;
  pages: number;
  hrefOf: (page: number) => string;
}

export function Pager({ page, pages, hrefOf }: PagerProps): ReactElement | null {
  const { t } = useSite();
  if (pages < 2) return null;
  const position = t.pager.position({ page, pages });
  return (
    <nav aria-label={position} className="actions mt-8">
      <p className="caption mr-auto max-sm:w-full">{position}</p>
      {page > 1 && (
        <a href={hrefOf(page - 1)} rel="prev" className="button-secondary">
          {t.pager.previous()}
        </a>
      )}
      {page < pages && (
        <a href={hrefOf(page + 1)} rel="next" className="button-secondary">
          {t.pager.next()}
        </a>
      )}
    </nav>
  );
}
