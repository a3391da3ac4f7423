import type { ReactElement } from "react";
import { Honeypot } from "../../enquiries/form/honeypot";
import { Band } from "../../ui/band";
import { Field } from "../../ui/field";
import { SectionHead } from "../../ui/section-head";
import { usePreviewNote, useSite } from "../use-site";
import type { Refusal } from "../visit";

export function Newsletter({ refusal }: { refusal: Refusal | undefined }): ReactElement | undefined {
  const { site, language, t, to } = useSite();
  const preview = usePreviewNote();
  const newsletter = site.pages.news?.newsletter;
  if (!newsletter?.provider || !site.pages.subscribed) return undefined;
  const { title, text, consent } = newsletter;
  const problem = refusal && <span role="alert">{refusal.errors.email ?? refusal.message}</span>;
  return (
    <Band id="newsletter" tone="dark" layout="halves gap-y-8">
      <SectionHead title={title} lead={preview ?? text} />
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
        <Honeypot />
        <p className="caption">
          <span data-consent="">{consent}</span> <a href={to("/privacy-policy")}>{t.news.privacy()}</a>
        </p>
      </form>
    </Band>
  );
}
