import type { ReactElement } from "react";
import { contactPath } from "../site/paths";
import { Band } from "../ui/band";
import { Checklist } from "../ui/checklist";
import { hyphenated } from "../ui/hyphenated";
import { Icon } from "../ui/icon";
import { Tags } from "../ui/tags";
import { ButtonLink, CardLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function OtherProjectsPage({ route }: PageProps<"other-projects">): ReactElement {
  const { t } = useSite();
  const { hero, projects, guidelines } = route.entry;
  const withSource = (href: string): string => (href === "/contact" ? contactPath({ from: route.path }) : href);
  const { link: proposal } = guidelines;
  const propose = proposal && <ButtonLink {...proposal} href={withSource(proposal.href)} className="mt-2" />;
  return (
    <>
      <PageHero route={route} {...hero} claims={projects} />
      <Band>
        <ul className="grid gap-8 lg:grid-cols-2">
          {projects.map(({ title, text, icon, status, tags, link }) => (
            <li key={title} className="panel relative flex flex-col items-start gap-4 hover:border-edge">
              <p className="flex w-full items-center justify-between">
                <Icon svg={icon} className="text-[2rem] text-accent" />
                <span className="eyebrow">{t.projects[status]()}</span>
              </p>
              <h2 className="text-subheading">{hyphenated(title)}</h2>
              <p className="mb-auto text-muted">{text}</p>
              <Tags items={tags} />
              {link && <CardLink {...link} />}
            </li>
          ))}
        </ul>
      </Band>
      <Section beside tone="tint" head={guidelines} action={propose}>
        <div className="grid gap-10 sm:grid-cols-2">
          {[guidelines.required, guidelines.optional].map(({ title, items }) => (
            <div key={title}>
              <h3 className="mb-4 text-item">{title}</h3>
              <Checklist items={items} />
            </div>
          ))}
        </div>
      </Section>
    </>
  );
}
