import type { ReactElement } from "react";
import { readReference } from "../enquiries/reference";
import { Band } from "../ui/band";
import { PageHero } from "./parts/page-hero";
import { StartingPoints } from "./parts/search-form";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

/** Where a plain post ends. */
export function ConfirmationPage({ route, query }: PageProps<"contact-sent" | "subscribed">): ReactElement {
  const { t } = useSite();
  // Only a real reference's shape is shown, so that a crafted link cannot put words in our mouth.
  const reference = readReference(query.get("reference") ?? "");
  return (
    <>
      <PageHero route={route} {...route.entry.hero}>
        {reference && (
          <p className="border-l-3 border-amber pl-5">
            <span className="caption block">{t.contact.reference()}</span>
            <strong translate="no" className="text-heading">
              {reference}
            </strong>
          </p>
        )}
      </PageHero>
      <Band>
        <StartingPoints />
      </Band>
    </>
  );
}
