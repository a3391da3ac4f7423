import type { ReactElement } from "react";
import { fieldMessagesIn } from "../../enquiries/field-messages";
import { EnquiryForm } from "../../enquiries/form/enquiry-form";
import type { EnquiryFormProps } from "../../enquiries/form/enquiry-props";
import { dictionaryIn } from "../../i18n/dictionaries";
import { addressLine } from "../../site/address";
import { contactPath, phoneHref } from "../../site/paths";
import { topicsOf } from "../../site/site";
import { Band } from "../../ui/band";
import { DescriptionList } from "../../ui/facts";
import { SectionHead } from "../../ui/section-head";
import { type PageTools, useSite } from "../use-site";
import type { Refusal } from "../visit";
import { Island } from "./island";

interface EnquiryProps {
  sourcePage: string;
  /** A job's id makes the form an application. */
  topic?: string | undefined;
  /** The result of the estimate or the like, which `query` describes. */
  attachment?: string | undefined;
  query?: URLSearchParams;
  refusal?: Refusal | undefined;
}

function labelsFor({ site, language, t }: PageTools, job: { title: string } | undefined): EnquiryFormProps["labels"] {
  const { contact, application } = dictionaryIn(language);
  const { legalName: firm, promises } = site.company;
  const common = { ...contact, invalid: t.refusals[422](), close: t.common.close() };
  if (!job) return { ...common, next: t.contact.next(promises), notice: t.contact.notice({ firm }) };
  const step = site.pages.careers?.hiring?.items[0];
  return {
    ...common,
    ...application,
    received: t.application.received({ job: job.title }),
    next: step ? `${step.when}: ${step.text}` : "",
    notice: t.application.notice({ firm }),
  };
}

export function Enquiry({ sourcePage, topic, attachment, query, refusal }: EnquiryProps): ReactElement {
  const tools = useSite();
  const { site, language, t, to } = tools;
  const { phone, email } = site.company;
  const job = site.jobs.find(({ id }) => id === topic);
  const topics = job
    ? []
    : [{ id: "general", title: t.contact.general(), urgent: false }, ...site.services, ...site.solutions];
  const knownTopic = (job ?? topics.find(({ id }) => id === topic))?.id ?? "general";
  const props: EnquiryFormProps = {
    language,
    topic: knownTopic,
    sourcePage,
    attachment,
    attachmentParameters: [...(query?.keys() ?? [])].filter((name) => name !== "topic" && name !== "from"),
    topics: topics.map(({ id, title, urgent }) => ({ id, title, urgent: urgent || undefined })),
    isApplication: !!job,
    refusal: refusal && {
      failure: { message: refusal.message, errors: refusal.errors, offersOtherWays: refusal.offersOtherWays },
      href: to(contactPath({ topic: knownTopic, from: sourcePage })),
      campaign: refusal.typed.campaign,
    },
    labels: labelsFor(tools, job),
    messages: fieldMessagesIn(language, site.formatted),
    otherWays: [
      { href: phoneHref(phone), text: phone },
      { href: `mailto:${email}`, text: email },
    ],
    privacyHref: to("/privacy-policy"),
  };
  return <Island name="enquiry-form" component={EnquiryForm} props={props} serverOnly={{ typed: refusal?.typed }} />;
}

/** Beside an urgent topic's form, the number and the hours are the incident line's. */
export function ContactDetails({ topic }: Pick<EnquiryProps, "topic">): ReactElement {
  const { site, t } = useSite();
  const { company } = site;
  const { email, address } = company;
  const line = topicsOf(site).some(({ id, urgent }) => id === topic && urgent) && company.incidentLine;
  const { phone, hours } = line || { phone: company.phone, hours: company.support?.phoneHours };
  const link = (href: string, text: string): ReactElement => (
    <a href={href} className="-my-2.5 inline-block py-2.5">
      {text}
    </a>
  );
  const details = [
    { label: t.contact.info.phone(), value: link(phoneHref(phone), phone) },
    { label: t.contact.info.hours(), value: hours },
    { label: t.contact.info.email(), value: link(`mailto:${email}`, email) },
    { label: t.contact.info.address(), value: addressLine(address) },
  ];
  const row = "grid min-h-12 grid-cols-[6.5rem_1fr] items-center border-t py-2.5";
  return <DescriptionList items={details} classes={{ list: "border-b text-note", row, label: "text-muted" }} />;
}

export function UrgentNote(): ReactElement | undefined {
  const { site, t, to } = useSite();
  const { alarm } = site.navigation;
  if (!alarm) return undefined;
  return (
    <p className="border-l-3 border-alarm pl-4 text-note">
      {`${t.contact.urgent()} `}
      <a href={to(alarm.href)} className="inline-block font-bold text-alarm">
        {site.company.incidentLine ? t.contact.urgentLink() : t.contact.urgentSteps()}
      </a>
    </p>
  );
}

/** The form with the contact details beside it, at the end of a page. */
export function EnquiryBand({ title, text, ...form }: EnquiryProps & { title?: string; text?: string }): ReactElement {
  const { site, t } = useSite();
  const isApplication = site.jobs.some(({ id }) => id === form.topic);
  return (
    <Band id="contact" tone="tint" screenOnly layout="split">
      <div className="grid content-start gap-8">
        <SectionHead title={title ?? t.contact.title()} lead={text ?? t.contact.subtitle()} />
        <ContactDetails topic={form.topic} />
        {!isApplication && <UrgentNote />}
      </div>
      <Enquiry {...form} />
    </Band>
  );
}
