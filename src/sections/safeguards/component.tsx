import type { ReactElement } from "react";
import { useSite } from "../../pages/use-site";
import { deviceStorage } from "../../platform/device-storage";
import { securityHeadersOf } from "../../platform/security-policy";
import { DataTable } from "../../ui/data-table";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

const code = (text: string): ReactElement => <code translate="no">{text}</code>;

export function Safeguards({ section }: SectionProps<"safeguards">): ReactElement {
  const { site, t } = useSite();
  const { name, kind, when, kept, purpose, value } = t.trust;
  const stored = new Map(Object.entries(section.device ?? {}));
  const purposes = new Map(Object.entries(section.headers ?? {}));
  const deviceRows = Object.entries(deviceStorage).flatMap(([key, storedAs]) => {
    const item = stored.get(key);
    return item ? [[item.kind, item.when, item.kept, code(storedAs)]] : [];
  });
  const headerRows = Object.entries(securityHeadersOf(site.company)).map(([header, setting]) => [
    code(header),
    purposes.get(header),
    code(setting),
  ]);
  return (
    <Frame of={section}>
      {section.device && (
        <div className="lg:[&_code]:whitespace-nowrap">
          <DataTable caption={section.title} columns={[kind(), when(), kept(), name()]} rows={deviceRows} />
        </div>
      )}
      {section.headers && (
        <DataTable caption={section.title} columns={[name(), purpose(), value()]} rows={headerRows} />
      )}
    </Frame>
  );
}
