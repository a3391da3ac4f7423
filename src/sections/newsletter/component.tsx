import type { ReactElement } from "react";
import { honeypotName } from "../../enquiries/fields";
import { usePreviewNote, useSite } from "../../pages/use-site";
import { Field } from "../../ui/field";
import { SectionHead } from "../../ui/section-head";
import type { SectionProps } from "../components";

export function Newsletter({ section, route, ...context }: SectionProps<"newsletter">): ReactElement {
  // Any other page's refusal is of another form.
  const refusal = route.kind === "news" ? context.refusal : undefined;
  const { language, t, to } = useSite();
  const preview = usePreviewNote();
  const { title, lead, consent } = section;
  const problem = refusal && <span role="alert">{refusal.errors.email ?? refusal.message}</span>;
  return (
    <div className="screen-only halves gap-y-8">
      <SectionHead title={title} lead={preview ?? lead} />
      <form method="post" action={to("/news")} noValidate className="grid content-start gap-3">
        <div className="grid items-start gap-2 sm:grid-cols-[1fr_auto]">
          <Field id="newsletter-email" label={t.contact.email()} error={problem}>
            {(control) => (
              <input
                {...control}
                type="email"
                name="email"
                autoComplete="email"
                required
                placeholder={t.news.emailPlaceholder()}
                defaultValue={refusal?.typed.email}
                // biome-ignore lint/a11y/noAutofocus: the answer to a refused post opens at the field to correct
                autoFocus={!!refusal}
              />
            )}
          </Field>
          <button type="submit" className="button-primary sm:mt-7.5">
            {t.news.subscribe()}
          </button>
        </div>
        <input type="hidden" name="language" value={language} />
        <input type="checkbox" name={honeypotName} hidden />
        <p className="caption">
          <span data-consent="">{consent}</span> <a href={to("/privacy-policy")}>{t.news.privacy()}</a>
        </p>
      </form>
    </div>
  );
}
