import type { ReactElement } from "react";
import { Band } from "../../ui/band";
import { DescriptionList } from "../../ui/facts";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { EnquiryBand } from "../parts/enquiry";
import { ButtonLink } from "../parts/links";
import { PageHero } from "../parts/page-hero";
import { PrintButton } from "../parts/print-button";
import { PrintHeading } from "../parts/print-heading";
import { SampleMark } from "../parts/sample-mark";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { factGroups, type Row } from "./fact-groups";

/** What a purchasing department types into its system first. */
function Identity(): ReactElement {
  const { site, t } = useSite();
  const { legalName, organisationNumber } = site.company;
  const items = [
    { label: t.supplier.legalName(), value: legalName },
    { label: t.supplier.organisationNumber(), value: organisationNumber },
  ];
  const list = "split gap-y-6 pb-10 lg:pb-14 print:grid-cols-[21.25rem_1fr] print:gap-x-0 print:pb-4";
  const value = "select-all text-heading font-bold tracking-heading print:text-item";
  return <DescriptionList items={items} classes={{ list, label: "caption", value }} />;
}

const factClasses = {
  list: "text-note print:text-small print:leading-snug",
  row: "grid gap-x-8 gap-y-1 border-t py-4 first:border-0 first:pt-1 sm:grid-cols-[11rem_1fr] print:grid-cols-[10rem_1fr] print:gap-x-4 print:!py-2 print:first:!pt-0",
  label: "font-bold",
};

function Group({ id, icon, title, facts }: { id: string; icon: string; title: string; facts: Row[] }): ReactElement {
  const claims = facts.map(({ evidence = true }) => ({ evidence }));
  return (
    <section
      id={id}
      className="split gap-y-4 border-t border-ink pb-6 pt-7 lg:pb-7 print:grid-cols-[9rem_1fr] print:gap-x-5 print:py-2.5"
    >
      <div className="flex flex-wrap content-start items-center gap-3 lg:grid lg:justify-items-start print:grid print:justify-items-start print:gap-1">
        <Icon svg={icon} className="point-icon print:hidden" />
        <h2 className="text-subheading print:text-note">{hyphenated(title)}</h2>
        <SampleMark of={claims} />
      </div>
      <DescriptionList items={facts} classes={factClasses} />
    </section>
  );
}

export function SupplierFactsPage({ route }: PageProps<"supplier-facts">): ReactElement {
  const tools = useSite();
  const { site, t, to } = tools;
  const { title, hero, groups, closing } = route.entry;
  const facts = factGroups(tools);
  const stated = (Object.keys(facts) as (keyof typeof facts)[]).filter((id) => facts[id].some(({ value }) => value));
  return (
    <>
      <div className="print:hidden">
        <PageHero route={route} {...hero}>
          <p className="actions">
            <PrintButton>{t.supplier.print()}</PrintButton>
            <ButtonLink href="#contact" label={t.supplier.ask()} secondary />
          </p>
        </PageHero>
      </div>
      <PrintHeading>{title}</PrintHeading>
      <Band layout="print:-mb-3 print:-mt-6">
        <Identity />
        {stated.map((id) => (
          <Group key={id} id={id} {...groups[id]} facts={facts[id]} />
        ))}
        <p className="caption border-t border-ink pt-4 print:pt-2">
          {t.supplier.checked({ date: site.formatted(site.company.reviewed) })}
          <span className="hidden print:inline">{` ${site.company.origin}${to(route.path)}`}</span>
        </p>
      </Band>
      <EnquiryBand {...closing} sourcePage={route.path} />
    </>
  );
}
