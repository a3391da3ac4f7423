import type { ReactElement } from "react";
import { jobAppliedFor, topicAskedFor } from "../../pages/page-context";
import { ContactDetails, Enquiry, EnquiryBlock, UrgentNote } from "../../pages/parts/enquiry";
import { useSite } from "../../pages/use-site";
import { asId } from "../../site/query";
import { NumberedList } from "../../ui/points";
import { SectionHead, Subhead } from "../../ui/section-head";
import type { SectionProps } from "../components";

/** Only the contact page reads a query, and shows an enquiry again that was posted without JavaScript and refused. */
export function Form(props: SectionProps<"form">): ReactElement {
  const { site, t } = useSite();
  const { section, route, query, attachment } = props;
  const refusal = route.kind === "contact" ? props.refusal : undefined;
  // The usual lead speaks of a message, which a sign-up need not have.
  const { title, needsMessage, lead = needsMessage ? undefined : "", button } = section;
  const from = refusal?.typed.sourcePage ?? asId(query.get("from")) ?? "";
  const job = jobAppliedFor(props);
  const form = {
    sourcePage: site.routes.has(from) ? from : route.path,
    topic: topicAskedFor(props) ?? route.topic,
    attachment: job ? undefined : (refusal?.typed.attachment ?? attachment),
    query,
    refusal,
    button,
  };
  if (!section.steps && route.kind !== "contact") return <EnquiryBlock title={title} lead={lead} {...form} />;

  const steps = job ? { title: t.contact.nextTitle(), items: site.hiring.steps } : section.steps;
  return (
    <div className="grid gap-x-16 gap-y-12 lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]">
      <div className="grid content-start gap-8">
        {title && <SectionHead title={title} lead={lead} />}
        <Enquiry {...form} />
      </div>
      <div className="grid content-start gap-8">
        {steps && steps.items.length > 0 && (
          <div>
            <Subhead>{steps.title}</Subhead>
            <NumberedList items={steps.items} />
          </div>
        )}
        <ContactDetails topic={form.topic} />
        {!job && <UrgentNote />}
      </div>
    </div>
  );
}
