import type { ReactElement } from "react";
import { deviceStorage } from "../platform/device-storage";
import { securityHeadersOf } from "../platform/security-policy";
import type { Page } from "../schema/resolved";
import { securityTxtPath } from "../site/paths";
import { Band } from "../ui/band";
import { DataTable } from "../ui/data-table";
import { PointGrid } from "../ui/points";
import { Prose } from "../ui/prose";
import { LawNote } from "./parts/law-note";
import { LinkList } from "./parts/link-list";
import { ArrowLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

const code = (text: string): ReactElement => <code translate="no">{text}</code>;
const storageName = (name: string): ReactElement => <span className="whitespace-nowrap">{code(name)}</span>;

function Records({ records }: { records: NonNullable<Page<"trust">["records"]> }): ReactElement {
  const { trust } = useSite().t;
  return (
    <Section id="database" head={records}>
      <div className="grid gap-10">
        <DataTable
          caption={records.title}
          columns={[trust.when(), trust.what(), trust.why(), trust.kept()]}
          rows={records.items.map(({ when, what, why, kept }) => [when, what, why, kept])}
        />
        <Prose body={records.note} className="text-muted" />
      </div>
    </Section>
  );
}

/** The technical names and values here are the constants that the code itself uses. */
export function TrustPage({ route }: PageProps<"trust">): ReactElement {
  const { t, site } = useSite();
  const { trust } = t;
  const { hero, promises, records, device, links, headers, disclosure, accessibility, law } = route.entry;
  const deviceRows = keysOf(deviceStorage).flatMap((key) => {
    const item = device.items[key];
    return item ? [[item.kind, item.when, item.kept, storageName(deviceStorage[key])]] : [];
  });
  const securityHeaders = securityHeadersOf(site.company);
  const headerRows = keysOf(securityHeaders).map((name) => [
    code(name),
    headers.purposes[name],
    code(securityHeaders[name]),
  ]);
  const securityTxtLink = <ArrowLink href={securityTxtPath} label="security.txt" />;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band>
        <h2 className="sr-only">{trust.inShort()}</h2>
        <PointGrid items={promises} />
      </Band>
      {records && <Records records={records} />}
      <Section id="device" tone="tint" head={device}>
        <DataTable
          caption={device.title}
          columns={[trust.kind(), trust.when(), trust.kept(), trust.name()]}
          rows={deviceRows}
        />
        {links.length > 0 && <LinkList columns={3} items={links} />}
      </Section>
      <Section id="headers" head={headers}>
        <DataTable caption={headers.title} columns={[trust.name(), trust.purpose(), trust.value()]} rows={headerRows} />
      </Section>
      <Section id="disclosure" tone="tint" beside head={disclosure} action={securityTxtLink}>
        <Prose body={disclosure.body} />
      </Section>
      <Section id="accessibility" beside head={accessibility}>
        <div>
          <Prose body={accessibility.body} />
          <LawNote law={law} />
        </div>
      </Section>
    </>
  );
}
