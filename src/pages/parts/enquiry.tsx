import type { ReactElement, ReactNode } from "react";
import { fieldMessagesIn } from "../../i18n/field-messages";
import { EnquiryForm } from "../../islands/enquiry-form";
import type { EnquiryFormProps } from "../../islands/enquiry-props";
import { phoneHref } from "../../site/paths";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { Island } from "./island";

type EnquiryProps = Pick<EnquiryFormProps, "sourcePage"> &
  Partial<Pick<EnquiryFormProps, "values" | "failure">> & { topic?: string | undefined };

export function Enquiry({ sourcePage, topic, values = {}, failure }: EnquiryProps): ReactElement {
  const { site, language, t, to } = useSite();
  const { company } = site;
  const { contact } = t;
  const job = site.jobs.find(({ id }) => id === topic);
  const topics = [
    { id: "general", title: contact.general() },
    ...site.services,
    ...site.solutions,
    ...(job ? [job] : []),
  ];
  const props: EnquiryFormProps = {
    language,
    sourcePage,
    topic: topics.find(({ id }) => id === topic)?.id ?? "general",
    topics: topics.map(({ id, title }) => ({ id, title })),
    values,
    failure,
    messages: fieldMessagesIn(language),
    otherWays: [
      { href: phoneHref(company.phone), text: company.phone },
      { href: `mailto:${company.email}`, text: company.email },
    ],
    privacyHref: to("/privacy-policy"),
    labels: {
      firstName: contact.firstName(),
      lastName: contact.lastName(),
      email: contact.email(),
      phone: contact.phone(),
      company: contact.company(),
      topic: contact.topic(),
      message: contact.message(),
      messageHint: job ? t.careers.messageHint() : contact.messageHint(),
      optional: contact.optional(),
      send: job ? t.careers.send() : contact.send(),
      sending: contact.sending(),
      success: contact.success(),
      successDesc: contact.successDesc(),
      received: contact.received(),
      error: contact.error(),
      errorDesc: contact.errorDesc(),
      invalid: t.refusals[422](),
      offline: contact.offline(),
      noAnswer: contact.noAnswer(),
      otherWays: contact.otherWays(),
      notice: contact.notice({ firm: company.legalName }),
      noticeLink: contact.noticeLink(),
      notifications: contact.notifications(),
      close: t.common.close(),
    },
  };
  return <Island name="enquiry-form" component={EnquiryForm} props={props} />;
}

export function ContactDetails(): ReactElement {
  const { site, t } = useSite();
  const { phone, email, address } = site.company;
  const link = (href: string, text: string): ReactNode => (
    <a href={href} className="inline-block py-2.5">
      {text}
    </a>
  );
  const rows: [string, ReactNode][] = [
    [t.contact.info.phone(), link(phoneHref(phone), phone)],
    [t.contact.info.email(), link(`mailto:${email}`, email)],
    [t.contact.info.address(), `${address.street}, ${address.postalCode} ${address.city}`],
  ];
  return (
    <dl className="border-b text-note">
      {rows.map(([label, value]) => (
        <div key={label} className="grid min-h-12 grid-cols-[5.5rem_1fr] items-center border-t">
          <dt className="text-muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function UrgentNote(): ReactElement {
  const { t, to } = useSite();
  return (
    <p className="border-l-3 border-alarm pl-4 text-note">
      {`${t.contact.urgent()} `}
      <a href={to("/incident")} className="font-bold text-alarm">
        {t.contact.urgentLink()}
      </a>
    </p>
  );
}

/** The band that a page ends in. */
export function EnquiryBand({ title, text, ...form }: EnquiryProps & { title: string; text: string }): ReactElement {
  const isApplication = useSite().site.jobs.some(({ id }) => id === form.topic);
  return (
    <Band id="contact" tone="tint" screenOnly>
      <div className="split">
        <div className="grid content-start gap-8">
          <SectionHead title={title} lead={text} />
          <ContactDetails />
          {!isApplication && <UrgentNote />}
        </div>
        <Enquiry {...form} />
      </div>
    </Band>
  );
}
