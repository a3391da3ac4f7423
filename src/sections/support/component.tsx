import mailIcon from "virtual:icon/lucide/mail";
import phoneIcon from "virtual:icon/lucide/phone";
import sirenIcon from "virtual:icon/lucide/siren";
import type { ReactElement } from "react";
import { useSite } from "../../pages/use-site";
import { phoneHref } from "../../site/paths";
import { PointGrid } from "../../ui/points";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

const way = (href: string, contact: string, when: string | undefined): ReactElement => (
  <p className="mt-auto grid justify-items-start pt-2">
    <a href={href} className="py-2.5 text-item font-bold">
      {contact}
    </a>
    {when && <span className="caption">{when}</span>}
  </p>
);

export function Support({ section }: SectionProps<"support">): ReactElement {
  const { phone, email, support: hours, incidentLine: line } = useSite().site.company;
  const items = [
    { ...section.phone, icon: phoneIcon, more: way(phoneHref(phone), phone, hours?.phoneHours) },
    { ...section.email, icon: mailIcon, more: way(`mailto:${email}`, email, hours?.emailReply) },
  ];
  if (section.incident && line)
    items.push({ ...section.incident, icon: sirenIcon, more: way(phoneHref(line.phone), line.phone, line.hours) });
  return (
    <Frame of={section}>
      <PointGrid items={items} />
    </Frame>
  );
}
