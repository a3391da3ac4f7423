import type { ReactElement } from "react";
import { fieldNames } from "../enquiries/fields";
import { Band } from "../ui/band";
import { NumberedList } from "../ui/points";
import { Subhead } from "../ui/section-head";
import { checkAsMessage } from "./check/as-message";
import { ContactDetails, Enquiry, UrgentNote } from "./parts/enquiry";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

/** Also the answer to a plain post that was refused, whichever page it came from. */
export function ContactPage({ route, query, refusal }: PageProps<"contact">): ReactElement {
  const tools = useSite();
  const { hero, next } = route.entry;
  const { typed, ...failure } = refusal ?? {};
  const from = typed?.sourcePage ?? query.get("from") ?? "";
  const values = typed
    ? Object.fromEntries(fieldNames.map((name) => [name, typed[name]]))
    : { message: checkAsMessage(query, tools) };
  return (
    <>
      <PageHero route={route} {...hero} />
      <Band id="contact">
        <div className="grid gap-x-16 gap-y-12 lg:-mt-10 lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]">
          <Enquiry
            sourcePage={tools.site.routes.has(from) ? from : route.path}
            topic={typed?.topic ?? query.get("topic") ?? undefined}
            values={values}
            failure={"message" in failure ? failure : undefined}
          />
          <div className="grid content-start gap-8">
            <div>
              <Subhead>{next.title}</Subhead>
              <NumberedList items={next.items} />
              <ContactDetails />
            </div>
            <UrgentNote />
          </div>
        </div>
      </Band>
    </>
  );
}
