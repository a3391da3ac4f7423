import type { ReactElement } from "react";
import { fieldMessagesIn } from "../../enquiries/field-messages";
import { EnquiryForm } from "../../enquiries/form/enquiry-form";
import type { EnquiryFormProps } from "../../enquiries/form/enquiry-props";
import { dictionaryIn } from "../../i18n/dictionaries";
import { addressLine } from "../../site/address";
import { contactPath, phoneHref } from "../../site/paths";
import { DescriptionList } from "../../ui/facts";
import { type Heading, SectionHead } from "../../ui/section-head";
import type { Refusal } from "../page-context";
import { type PageTools, usePreviewNote, useSite } from "../use-site";
import { Island } from "./island";

interface EnquiryProps {
  sourcePage: string;
  /** A job's id makes the form an application. */
  topic?: string | undefined;
  /** The result of the estimate or the like, which `query` describes. */
  attachment?: string | undefined;
  query?: URLSearchParams;
  refusal?: Refusal | undefined;
  /** In place of "Send message". */
  button?: string | undefined;
}

function labelsFor({ site, language, t }: PageTools, job: { title: string } | undefined): EnquiryFormProps["labels"] {
  const { contact, application } = dictionaryIn(language);
  const { legalName: firm, promises } = site.company;
  const common = { ...contact, invalid: t.refusals[422](), close: t.common.close() };
  if (!job) return { ...common, next: t.contact.next(promises), notice: t.contact.notice({ firm }) };
  const step = site.hiring.steps[0];
  return {
    ...common,
    ...application,
    received: t.application.received({ job: job.title }),
    next: [step?.label, step?.text].filter(Boolean).join(": "),
    notice: t.application.notice({ firm }),
  };
}

export function Enquiry({ sourcePage, topic, attachment, query, refusal, button }: EnquiryProps): ReactElement {
  const tools = useSite();
  const { site, language, t, to } = tools;
  const { phone, email } = site.company;
  const known = site.topics.find(({ id }) => id === topic);
  // A refused application stays one, also if its vacancy has closed or gone.
  const isApplication = site.jobs.some(({ id }) => id === topic) || refusal?.typed.kind === "application";
  const job = isApplication && topic ? { id: topic, title: known?.title ?? topic } : undefined;
  const landingPage = known?.kind === "page" ? known : undefined;
  const fixedTopic = job ?? landingPage;
  const topics = fixedTopic
    ? []
    : [{ id: "general", title: t.contact.general() }, ...site.topics.filter(({ kind }) => kind === "service")];
  const chosenTopic = (fixedTopic ?? topics.find(({ id }) => id === topic))?.id ?? "general";
  const attachmentQuery = new URLSearchParams(
    [...(query ?? [])].filter(([name]) => name !== "topic" && name !== "from"),
  );
  const preview = usePreviewNote();
  const props: EnquiryFormProps = {
    language,
    topic: chosenTopic,
    sourcePage,
    attachment: attachment ? { text: attachment, query: String(attachmentQuery) } : undefined,
    topics: topics.map(({ id, title }) => ({ id, title })),
    isApplication: !!job,
    needsMessage: landingPage?.needsMessage ?? true,
    refusal: refusal && {
      failure: { outcome: "refused", status: refusal.status, message: refusal.message, errors: refusal.errors },
      href: to(contactPath({ topic: chosenTopic, from: sourcePage })),
      campaign: refusal.typed.campaign,
    },
    labels: {
      ...labelsFor(tools, job),
      ...(button && { send: button }),
      ...(preview && { notice: preview, next: preview, successDesc: preview }),
    },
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
  const line = site.topics.some(({ id, urgent }) => id === topic && urgent) && company.incidentLine;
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
  const row = "flex min-h-12 flex-wrap items-center border-t py-2.5";
  return (
    <DescriptionList
      items={details}
      classes={{ list: "border-b text-note", row, label: "w-26 text-muted", value: "flex-[1_1_10rem]" }}
    />
  );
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

/** The form with the contact details beside it. */
export function EnquiryBlock({ title, lead, ...form }: EnquiryProps & Partial<Heading>): ReactElement {
  const { site, t } = useSite();
  const isApplication = site.jobs.some(({ id }) => id === form.topic);
  return (
    <div className="screen-only split">
      <div className="grid content-start gap-8">
        <SectionHead title={title ?? t.contact.title()} lead={lead ?? t.contact.subtitle()} />
        <ContactDetails topic={form.topic} />
        {!isApplication && <UrgentNote />}
      </div>
      <Enquiry {...form} />
    </div>
  );
}
