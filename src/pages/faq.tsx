import mailIcon from "virtual:icon/lucide/mail";
import phoneIcon from "virtual:icon/lucide/phone";
import sirenIcon from "virtual:icon/lucide/siren";
import type { ReactElement } from "react";
import type { Page } from "../schema/resolved";
import { phoneHref } from "../site/paths";
import { questionGroupsOf } from "../site/questions";
import { Accordion } from "../ui/accordion";
import { Icon } from "../ui/icon";
import { ItemTitle } from "../ui/section-head";
import { LinkList } from "./parts/link-list";
import { Chapters } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function Support({ support }: { support: NonNullable<Page<"faq">["support"]> }): ReactElement {
  const { phone, email, support: hours, incidentLine: line } = useSite().site.company;
  const { incident } = support;
  const options = [
    { ...support.phone, icon: phoneIcon, href: phoneHref(phone), contact: phone, when: hours?.phoneHours },
    { ...support.email, icon: mailIcon, href: `mailto:${email}`, contact: email, when: hours?.emailReply },
  ];
  if (incident && line)
    options.push({ ...incident, icon: sirenIcon, href: phoneHref(line.phone), contact: line.phone, when: line.hours });
  return (
    <Section tone="dark" head={support}>
      <ul className="thirds">
        {options.map(({ title, text, icon, href, contact, when }) => (
          <li key={title} className="flex flex-col items-start gap-2 border-t pt-6">
            <Icon svg={icon} className="point-icon mb-2" />
            <ItemTitle>{title}</ItemTitle>
            <p className="text-note text-muted">{text}</p>
            <a href={href} className="mt-auto max-w-full py-2.5 text-item font-bold">
              {contact}
            </a>
            {when && <p className="caption">{when}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function FaqPage({ route }: PageProps<"faq">): ReactElement {
  const { hero, support, resources } = route.entry;
  const chapters = questionGroupsOf(useSite().site.pages.home, route.entry).map(({ id, title, name, items }) => ({
    id,
    title,
    content: <Accordion name={name} items={items} />,
  }));
  return (
    <>
      <PageHero route={route} {...hero} />
      <Chapters chapters={chapters} />
      {support && <Support support={support} />}
      {resources && (
        <Section beside screenOnly head={resources}>
          <LinkList columns={2} items={resources.items} />
        </Section>
      )}
    </>
  );
}
