import type { ReactElement, ReactNode } from "react";

interface Fact {
  label: string;
  /** A fact with no value is left out. */
  value: ReactNode;
  /** Of the value, when it is not the page's. */
  lang?: string | undefined;
}

interface DescriptionListProps {
  items: Fact[];
  classes: { list: string; row?: string; label: string; value?: string };
}

export function DescriptionList({ items, classes }: DescriptionListProps): ReactElement {
  const stated = items.filter(({ value }) => value);
  return (
    <dl className={classes.list}>
      {stated.map(({ label, value, lang }) => (
        <div key={label} className={classes.row}>
          <dt className={classes.label}>{label}</dt>
          <dd lang={lang} className={classes.value}>
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Short labelled values: in a row on a wide screen, unless `stacked`. */
export function Facts({ items, stacked }: { items: Fact[]; stacked?: boolean }): ReactElement {
  const list = `grid gap-x-8 gap-y-4${stacked ? "" : " sm:grid-cols-[repeat(auto-fit,minmax(13rem,1fr))]"}`;
  return (
    <DescriptionList items={items} classes={{ list, row: "border-t pt-3", label: "caption", value: "leading-snug" }} />
  );
}
