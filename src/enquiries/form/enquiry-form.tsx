import type { ReactElement } from "react";
import { Field } from "../../ui/field";
import { type FieldName, fieldRules, honeypotName } from "../fields";
import { ErrorSummary, ReceiptBox } from "./enquiry-outcome";
import { type EnquiryFormProps, fieldId } from "./enquiry-props";
import { Toast } from "./toast";
import { useEnquiry } from "./use-enquiry";

const personInputs = [
  { name: "firstName", type: "text", autoComplete: "given-name" },
  { name: "lastName", type: "text", autoComplete: "family-name" },
  { name: "email", type: "email", autoComplete: "email" },
  { name: "phone", type: "tel", autoComplete: "tel" },
] as const;

const companyInput = { name: "company", type: "text", autoComplete: "organization" } as const;
const linkInput = { name: "link", type: "url", autoComplete: "url" } as const;

/** The text is the checkbox's value, so what is shown is what is sent, and unticking it works without a script. */
function Attachment({ text, label }: { text: string; label: string }): ReactElement {
  const id = fieldId("attachment");
  return (
    <div className="bg-tint px-5 pb-4 pt-1 text-note max-sm:-mx-5 max-sm:first:-mt-5 sm:col-span-2 sm:rounded sm:border">
      <label className="peer flex min-h-12 cursor-pointer items-center gap-[12px] py-2 font-bold">
        <input id={id} type="checkbox" name="attachment" value={text} defaultChecked aria-describedby={`${id}-text`} />
        <span>{label}</span>
      </label>
      <p
        id={`${id}-text`}
        className="whitespace-pre-line border-t pt-3 [overflow-wrap:anywhere] peer-[:not(:has(:checked))]:text-muted peer-[:not(:has(:checked))]:line-through"
      >
        {text}
      </p>
    </div>
  );
}

/** A plain form first. Its controls are uncontrolled, so that text typed before hydration stays. */
export function EnquiryForm(props: EnquiryFormProps): ReactElement {
  const { language, topic, topics, sourcePage, isApplication, needsMessage, refusal, typed, labels } = props;
  const { formRef, attachment, replacedTopic, sending, receipt, failure, toast, submit, edit } = useEnquiry(props);
  const replaced = topics.find(({ id }) => id === replacedTopic);
  const hasTopicList = topics.length > 0;

  const isRequired = (name: FieldName): boolean =>
    name === "message" ? needsMessage && !attachment : fieldRules[name].required;
  const fieldProps = (name: FieldName, optional = labels.optional) => ({
    id: fieldId(name),
    label: labels[name],
    aside: isRequired(name) ? undefined : optional,
    error: failure?.errors?.[name],
  });
  const messageProps = fieldProps("message", needsMessage ? labels.optionalIfAttached : labels.optional);
  const inputProps = (name: FieldName) => ({ name, required: isRequired(name), defaultValue: typed?.[name] });

  return (
    <>
      <form
        ref={formRef}
        method="post"
        action={`/api/contact?lang=${language}`}
        noValidate
        data-unsent={hasTopicList ? "enquiry" : topic}
        data-refused-at={refusal?.href}
        onSubmit={submit}
        onInput={edit}
        className="panel grid gap-x-6 gap-y-5 sm:grid-cols-2"
      >
        {receipt && <ReceiptBox key={receipt.reference + receipt.state} {...props} {...receipt} />}
        {failure && <ErrorSummary {...props} failure={failure} />}
        {attachment && <Attachment text={attachment.text} label={labels.attach} />}
        {[...personInputs, isApplication ? linkInput : companyInput].map((input) => (
          <Field key={input.name} {...fieldProps(input.name)} className={input === linkInput ? "sm:col-span-2" : ""}>
            {(control) => <input {...control} {...input} {...inputProps(input.name)} />}
          </Field>
        ))}
        {hasTopicList && (
          <Field id={fieldId("topic")} label={labels.topic}>
            {(control) => (
              <select {...control} name="topic" defaultValue={topic} aria-describedby={replaced && fieldId("replaced")}>
                {topics.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
        {replaced && (
          <p id={fieldId("replaced")} className="callout pl-4 text-note sm:col-span-2">
            {`${labels.topicReplaced} `}
            <strong>{replaced.title}</strong>
          </p>
        )}
        <Field {...messageProps} hint={labels.messageHint} className="sm:col-span-2">
          {(control) => <textarea {...control} {...inputProps("message")} rows={4} />}
        </Field>
        {!hasTopicList && <input type="hidden" name="topic" value={topic} />}
        {isApplication && <input type="hidden" name="kind" value="application" />}
        <input type="hidden" name="language" value={language} />
        <input type="hidden" name="sourcePage" value={sourcePage} />
        {refusal?.campaign && <input type="hidden" name="campaign" value={refusal.campaign} />}
        <input type="checkbox" name={honeypotName} hidden />
        <div className="flex flex-col gap-x-6 gap-y-4 sm:col-span-2 sm:flex-row sm:items-center">
          <button type="submit" disabled={sending} className="button-primary flex-none">
            {/* A page translator replaces text nodes, so a changing label gets an element of its own. */}
            <span key={String(sending)}>{sending ? labels.sending : labels.send}</span>
          </button>
          <p className="caption">
            {`${labels.notice} `}
            <a href={props.privacyHref}>{labels.noticeLink}</a>
          </p>
        </div>
      </form>
      <Toast message={toast} labels={labels} />
    </>
  );
}
