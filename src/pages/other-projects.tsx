import type { ReactElement } from "react";
import { contactPath } from "../site/paths";
import { ArrowLink } from "../ui/arrow-link";
import { Band } from "../ui/band";
import { Checklist } from "../ui/checklist";
import { hyphenated } from "../ui/hyphenated";
import { Icon } from "../ui/icon";
import { Tags } from "../ui/tags";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function OtherProjectsPage({ route }: PageProps<"other-projects">): ReactElement {
  const { t, to } = useSite();
  const { hero, projects, guidelines } = route.entry;
  const propose = guidelines.link && (
    <a
      href={to(guidelines.link.href === "/contact" ? contactPath({ from: route.path }) : guidelines.link.href)}
      className="button-primary mt-2"
    >
      {guidelines.link.label}
    </a>
  );
  return (
    <>
      <PageHero route={route} {...hero}>
        <p>
          <SampleMark of={projects} />
        </p>
      </PageHero>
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
              {link && (
                <ArrowLink href={to(link.href)} coversCard>
                  {link.label}
                </ArrowLink>
              )}
            </li>
          ))}
        </ul>
      </Band>
      <Topic beside tone="tint" head={guidelines} action={propose}>
        <div className="grid gap-10 sm:grid-cols-2">
          {[guidelines.required, guidelines.optional].map(({ title, items }) => (
            <div key={title}>
              <h3 className="mb-4 text-item">{title}</h3>
              <Checklist items={items} />
            </div>
          ))}
        </div>
      </Topic>
    </>
  );
}
