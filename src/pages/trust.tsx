import type { ReactElement } from "react";
import { securityHeaders } from "../middleware/security-policy";
import { databaseStorage, deviceStorage } from "../site/device-storage";
import { securityTxtPath } from "../site/security-txt";
import { ArrowLink } from "../ui/arrow-link";
import { Band } from "../ui/band";
import { DataTable } from "../ui/data-table";
import { PointGrid } from "../ui/points";
import { Prose } from "../ui/prose";
import { LawNote } from "./parts/law-note";
import { PageHero } from "./parts/page-hero";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

const code = (text: string): ReactElement => <code translate="no">{text}</code>;

/** The names and values here are the constants that the code itself uses. */
export function TrustPage({ route }: PageProps<"trust">): ReactElement {
  const { trust } = useSite().t;
  const { hero, promises, headers, device, database, disclosure, accessibility, law } = route.entry;
  const deviceRows = keysOf(deviceStorage).map((key) => [
    code(deviceStorage[key]),
    device.items[key].kind,
    device.items[key].when,
    device.items[key].kept,
  ]);
  const tableRows = keysOf(databaseStorage).map((name) => [
    code(name),
    database.tables[name].purpose,
    database.tables[name].kept,
    code(databaseStorage[name].join(", ")),
  ]);
  const headerRows = keysOf(securityHeaders).map((name) => [
    code(name),
    headers.purposes[name],
    code(securityHeaders[name]),
  ]);
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band>
        <h2 className="sr-only">{trust.inShort()}</h2>
        <PointGrid items={promises} />
      </Band>
      <Topic id="device" tone="tint" head={device}>
        <DataTable
          caption={device.title}
          columns={[trust.name(), trust.kind(), trust.when(), trust.kept()]}
          rows={deviceRows}
        />
      </Topic>
      <Topic id="database" head={database}>
        <DataTable
          caption={database.title}
          columns={[trust.table(), trust.purpose(), trust.kept(), trust.columns()]}
          rows={tableRows}
        />
      </Topic>
      <Topic id="headers" tone="tint" head={headers}>
        <DataTable caption={headers.title} columns={[trust.name(), trust.purpose(), trust.value()]} rows={headerRows} />
      </Topic>
      <Topic
        id="disclosure"
        beside
        head={disclosure}
        action={<ArrowLink href={securityTxtPath}>security.txt</ArrowLink>}
      >
        <Prose body={disclosure.body} />
      </Topic>
      <Topic id="accessibility" beside head={accessibility}>
        <div>
          <Prose body={accessibility.body} />
          <LawNote law={law} />
        </div>
      </Topic>
    </>
  );
}
