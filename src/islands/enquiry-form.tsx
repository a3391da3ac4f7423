import { type ReactElement, useEffect, useRef } from "react";
import { type FieldName, fieldRules } from "../enquiries/fields";
import { Field } from "../ui/field";
import { ErrorSummary, Receipt } from "./enquiry-outcome";
import { type EnquiryFormProps, fieldId } from "./enquiry-props";
import { Honeypot } from "./honeypot";
import { Toast } from "./toast";
import { useEnquiry } from "./use-enquiry";

const inputs = [
  { name: "firstName", type: "text", autoComplete: "given-name" },
  { name: "lastName", type: "text", autoComplete: "family-name" },
  { name: "email", type: "email", autoComplete: "email" },
  { name: "phone", type: "tel", autoComplete: "tel" },
  { name: "company", type: "text", autoComplete: "organization" },
] as const;

/** A plain form first. Its controls are uncontrolled, so that text typed before hydration stays. */
export function EnquiryForm(props: EnquiryFormProps): ReactElement {
  const { language, sourcePage, topic, topics, values, labels, otherWays, privacyHref } = props;
  const { sending, outcome, toast, submit } = useEnquiry(props);
  const outcomeBox = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // The server's own summary already has focus, or the visitor has moved on from it.
    if (outcome && (outcome.reference || outcome.failure !== props.failure)) outcomeBox.current?.focus();
  }, [outcome, props.failure]);

  const describe = (name: FieldName) => ({
    id: fieldId(name),
    label: labels[name],
    aside: fieldRules[name].required ? undefined : labels.optional,
    error: outcome?.failure?.errors[name],
  });

  return (
    <>
      <form
        method="post"
        action={`/api/contact?lang=${language}`}
        noValidate
        onSubmit={submit}
        className="panel grid gap-x-6 gap-y-5 sm:grid-cols-2"
      >
        {outcome?.failure && (
          <ErrorSummary ref={outcomeBox} labels={labels} failure={outcome.failure} otherWays={otherWays} />
        )}
        {outcome?.reference && (
          <Receipt key={outcome.reference} ref={outcomeBox} labels={labels} reference={outcome.reference} />
        )}
        {inputs.map((input) => (
          <Field key={input.name} {...describe(input.name)}>
            {(control) => (
              <input
                {...control}
                {...input}
                required={fieldRules[input.name].required}
                defaultValue={values[input.name]}
              />
            )}
          </Field>
        ))}
        <Field id={fieldId("topic")} label={labels.topic}>
          {(control) => (
            <select {...control} name="topic" defaultValue={topic}>
              {topics.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field {...describe("message")} hint={labels.messageHint} className="sm:col-span-2">
          {(control) => <textarea {...control} name="message" rows={4} required defaultValue={values.message} />}
        </Field>
        <input type="hidden" name="language" value={language} />
        <input type="hidden" name="sourcePage" value={sourcePage} />
        <Honeypot />
        <div className="flex flex-col gap-x-6 gap-y-4 sm:col-span-2 sm:flex-row sm:items-center">
          <button type="submit" disabled={sending} className="button-primary flex-none">
            {/* A page translator replaces text nodes, so a changing label gets an element of its own. */}
            <span key={String(sending)}>{sending ? labels.sending : labels.send}</span>
          </button>
          <p className="caption">
            {`${labels.notice} `}
            <a href={privacyHref}>{labels.noticeLink}</a>
          </p>
        </div>
      </form>
      <Toast message={toast} regionLabel={labels.notifications} closeLabel={labels.close} />
    </>
  );
}
