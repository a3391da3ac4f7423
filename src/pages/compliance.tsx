import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { DataTable } from "../ui/data-table";
import { SectionHead } from "../ui/section-head";
import { CallToAction } from "./parts/call-to-action";
import { LawNote } from "./parts/law-note";
import { ButtonLink, CardLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function CompliancePage({ route }: PageProps<"compliance">): ReactElement {
  const { site, t } = useSite();
  const { hero, standing, guides, check, mapping, law } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} />
      <Section head={standing}>
        <DataTable caption={standing.title} {...standing.table} />
      </Section>
      {site.guides.length > 0 && (
        <Section head={guides} screenOnly>
          <ul className="grid gap-6 lg:grid-cols-3">
            {site.guides.map((guide) => (
              <li key={guide.id} className="panel relative flex flex-col items-start gap-3 hover:border-edge">
                <h3 className="text-heading">{guide.name}</h3>
                <p className="text-note font-bold text-accent">{guide.status.title}</p>
                <p className="mb-auto text-note text-muted">{guide.summary}</p>
                <CardLink href={pathOf("guides", guide)} label={t.compliance.readGuide()} subject={guide.name} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {check && (
        <Band tone="dark" screenOnly>
          <SectionHead
            title={check.title}
            lead={check.text}
            action={<ButtonLink href={check.href} label={t.compliance.startCheck()} />}
          />
        </Band>
      )}
      <Section id="mapping" head={mapping}>
        <div>
          <DataTable caption={mapping.title} {...mapping.table} />
          <p className="caption mt-6 max-w-[43em]">{mapping.note}</p>
          <LawNote law={law} />
        </div>
      </Section>
      <CallToAction route={route} title={t.compliance.secondOpinion()} />
    </>
  );
}
