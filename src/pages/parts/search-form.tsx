import type { ReactElement } from "react";
import { startingPoints } from "../../site/navigation";
import { Field } from "../../ui/field";
import { Subhead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { LinkList } from "./link-list";

export function SearchForm({ query, error }: { query?: string; error?: string | undefined }): ReactElement | undefined {
  const { site, t, to } = useSite();
  if (!site.searchPath) return undefined;
  return (
    <search className="max-w-[38rem]">
      <form action={to(site.searchPath)}>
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
  return (
    <div>
      <Subhead>{t.search.startFrom()}</Subhead>
      <LinkList items={startingPoints(site).map(({ href, label }) => ({ href, title: label }))} />
    </div>
  );
}
