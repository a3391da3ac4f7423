import type { ReactElement } from "react";
import { menuOf } from "../../site/navigation";
import { Field } from "../../ui/field";
import { Subhead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { LinkList } from "./link-list";

export function SearchForm({ query, error }: { query?: string; error?: string | undefined }): ReactElement {
  const { t, to } = useSite();
  return (
    <search className="max-w-[38rem]">
      <form action={to("/search")}>
        <Field id="search" label={t.search.label()} error={error}>
          {(control) => (
            <div className="flex flex-wrap gap-2">
              <input {...control} type="search" name="q" defaultValue={query} className="control flex-[100_1_11rem]" />
              <button type="submit" className="button-primary grow">
                {t.search.submit()}
              </button>
            </div>
          )}
        </Field>
      </form>
    </search>
  );
}

export function StartingPoints(): ReactElement {
  const { site, t } = useSite();
  const pages = menuOf(site, "services", "incident", "compliance", "news", "faq", "contact");
  return (
    <div>
      <Subhead>{t.search.startFrom()}</Subhead>
      <LinkList columns={3} items={pages.map(({ path }) => ({ href: path }))} />
    </div>
  );
}
