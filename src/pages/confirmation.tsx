import type { ReactElement } from "react";
import { readReference } from "../enquiries/reference";
import { asId } from "../site/query";
import { Band } from "../ui/band";
import { Steps } from "../ui/points";
import type { PageProps } from "./page-context";
import { PageHero } from "./parts/page-hero";
import { StartingPoints } from "./parts/search-form";
import { TitledBand } from "./parts/titled-band";
import { usePreviewNote, useSite } from "./use-site";

/** Shown after a form is posted without JavaScript. */
export function ConfirmationPage({ route, query }: PageProps<"contact-sent" | "subscribed">): ReactElement {
  const { site, t } = useSite();
  // Only a well-formed reference and a known job are shown, so that a crafted link cannot put its own text on the page.
  const reference = readReference(asId(query.get("reference")) ?? "");
  const job = site.jobs.find(({ id }) => id === asId(query.get("job")));
  const preview = usePreviewNote();
  const steps = !preview && job && site.hiring.steps;
  const hero = job
    ? { title: t.application.success(), lead: t.application.thanks({ job: job.title }) }
    : route.entry.hero;
  return (
    <>
      <div className="double-tap-shield" />
      <PageHero route={route} {...hero} {...(preview && { lead: preview })}>
        {reference && (
          <p className="callout pl-5">
            <span className="caption block">{t.contact.reference()}</span>
            <strong translate="no" className="text-heading">
              {reference}
            </strong>
          </p>
        )}
      </PageHero>
      {steps && steps.length > 0 ? (
        <TitledBand head={{ title: t.contact.nextTitle() }}>
          <Steps items={steps} />
        </TitledBand>
      ) : (
        <Band>
          <StartingPoints />
        </Band>
      )}
    </>
  );
}
