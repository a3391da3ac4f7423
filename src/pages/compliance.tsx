import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { ArrowLink } from "../ui/arrow-link";
import { Band } from "../ui/band";
import { DataTable } from "../ui/data-table";
import { SectionHead } from "../ui/section-head";
import { CallToAction } from "./parts/call-to-action";
import { LawNote } from "./parts/law-note";
import { PageHero } from "./parts/page-hero";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function CompliancePage({ route }: PageProps<"compliance">): ReactElement {
  const { site, t, to } = useSite();
  const { hero, standing, guides, check, mapping, law } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Topic head={standing}>
        <DataTable caption={standing.title} {...standing.table} />
      </Topic>
      {site.guides.length > 0 && (
        <Topic head={guides} screenOnly>
          <ul className="grid gap-6 lg:grid-cols-3">
            {site.guides.map((guide) => (
              <li key={guide.id} className="panel relative flex flex-col items-start gap-3 hover:border-edge">
                <h3 className="text-heading">{guide.name}</h3>
                <p className="text-note font-bold text-accent">{guide.status.title}</p>
                <p className="mb-auto text-note text-muted">{guide.summary}</p>
                <ArrowLink href={to(pathOf("guides", guide))} subject={guide.name} coversCard>
                  {t.compliance.readGuide()}
                </ArrowLink>
              </li>
            ))}
          </ul>
        </Topic>
      )}
      {check && (
        <Band tone="dark" screenOnly>
          <SectionHead title={check.title} lead={check.text}>
            <a href={to(check.href)} className="button-primary">
              {t.compliance.startCheck()}
            </a>
          </SectionHead>
        </Band>
      )}
      <Topic id="mapping" head={mapping}>
        <div>
          <DataTable caption={mapping.title} {...mapping.table} />
          <p className="caption mt-6 max-w-[43em]">{mapping.note}</p>
          <LawNote law={law} />
        </div>
      </Topic>
      <CallToAction route={route} title={t.compliance.secondOpinion()} />
    </>
  );
}
