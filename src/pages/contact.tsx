import type { ReactElement } from "react";
import { asId } from "../site/query";
import { Band } from "../ui/band";
import { NumberedList } from "../ui/points";
import { Subhead } from "../ui/section-head";
import { ContactDetails, Enquiry, UrgentNote } from "./parts/enquiry";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

/** Also shown when an enquiry that was posted without JavaScript is refused, whichever page it came from. */
export function ContactPage({ route, query, refusal, attachment }: PageProps<"contact">): ReactElement {
  const { site, t } = useSite();
  const from = refusal?.typed.sourcePage ?? asId(query.get("from")) ?? "";
  const topic = refusal?.typed.topic ?? asId(query.get("topic"));
  const job = site.jobs.find(({ id }) => id === topic);
  const { apply, hiring } = site.pages.careers ?? {};
  const hero = job ? { title: job.title, lead: apply?.text ?? job.summary } : route.entry.hero;
  const next = job ? hiring && { ...hiring, title: t.contact.nextTitle() } : route.entry.next;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band id="contact" layout="grid gap-x-16 gap-y-12 lg:-mt-10 lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]">
        <Enquiry
          sourcePage={site.routes.has(from) || site.articlePaths?.includes(from) ? from : route.path}
          topic={topic}
          attachment={job ? undefined : (refusal?.typed.attachment ?? attachment)}
          query={query}
          refusal={refusal}
        />
        <div className="grid content-start gap-8">
          {next && (
            <div>
              <Subhead>{next.title}</Subhead>
              <NumberedList items={next.items} />
            </div>
          )}
          <ContactDetails topic={topic} />
          {!job && <UrgentNote />}
        </div>
      </Band>
    </>
  );
}
