import type { ReactElement, ReactNode } from "react";
import { PrintHeading } from "../../pages/parts/print-heading";
import { SampleMark } from "../../pages/parts/sample-mark";
import { useSite } from "../../pages/use-site";
import { DescriptionList } from "../../ui/facts";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Prose } from "../../ui/prose";
import type { SectionProps } from "../components";
import { allProven } from "../context";
import type { Fact } from "./resolve";

function Value({ value, text, subprocessors, encryptionKey: key }: Fact): ReactNode {
  const { origin } = useSite().site.company;
  if (text) return <Prose body={text} />;
  if (subprocessors)
    return (
      <ul className="grid gap-3 print:gap-0">
        {subprocessors.items.map(({ name, purpose, location }) => (
          <li key={name}>
            <strong className="block max-sm:font-normal print:inline">{name}</strong>
            <span className="text-muted print:before:content-[':_']">{`${purpose} ${location}`}</span>
          </li>
        ))}
      </ul>
    );
  if (!key) return value;
  return (
    <>
      <a href={key.href} className="wrap-anywhere">
        {new URL(key.href, origin).href}
      </a>
      {key.fingerprint && (
        <code translate="no" className="mt-1 block">
          {key.fingerprint}
        </code>
      )}
    </>
  );
}

const identityClasses = {
  list: "split gap-y-6 pb-10 lg:pb-14 print:grid-cols-[21.25rem_1fr] print:gap-x-0 print:pb-4",
  label: "caption",
  value: "select-all text-heading font-bold tracking-heading print:text-item",
};

const factClasses = {
  list: "text-note print:text-small print:leading-snug",
  row: "grid gap-x-8 gap-y-1 border-t py-4 first:border-0 first:pt-1 sm:grid-cols-[11rem_1fr] print:grid-cols-[10rem_1fr] print:gap-x-4 print:!py-2 print:first:!pt-0",
  label: "font-bold",
};

export function SupplierFacts({ section, route }: SectionProps<"supplier-facts">): ReactElement {
  const { site, t, to } = useSite();
  const { legalName, organisationNumber, reviewed, origin } = site.company;
  // What a purchasing department types into its system first.
  const identity = [
    { label: t.supplier.legalName(), value: legalName },
    { label: t.supplier.organisationNumber(), value: organisationNumber },
  ];
  return (
    <div className="with-letterhead print:-mb-3 print:-mt-6">
      <PrintHeading>{route.entry.title}</PrintHeading>
      <DescriptionList items={identity} classes={identityClasses} />
      {section.groups.map(({ id, icon, title, facts }) => (
        <section
          key={id}
          id={id}
          className="split gap-y-4 border-t border-ink pb-6 pt-7 lg:pb-7 print:grid-cols-[9rem_1fr] print:gap-x-5 print:py-2.5"
        >
          <div className="flex flex-wrap content-start items-center gap-3 lg:grid lg:justify-items-start print:grid print:justify-items-start print:gap-1">
            <Icon svg={icon} className="point-icon print:hidden" />
            <h2 className="text-subheading print:text-note">{hyphenated(title)}</h2>
            <SampleMark evidence={allProven(facts)} />
          </div>
          <DescriptionList
            items={facts.map((fact) => ({ label: fact.label, value: <Value {...fact} /> }))}
            classes={factClasses}
          />
        </section>
      ))}
      <p className="caption border-t border-ink pt-4 print:pt-2">
        {t.supplier.checked({ date: site.formatted(reviewed) })}
        <span className="hidden print:inline">{` ${origin}${to(route.path)}`}</span>
      </p>
    </div>
  );
}
