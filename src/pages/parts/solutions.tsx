import type { ReactElement } from "react";
import { pathOf } from "../../site/routes";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { LinkList } from "./link-list";

export function Solutions(): ReactElement {
  const { site, t } = useSite();
  const title = t.services.solutions();
  const head = site.pages.services?.solutions;
  return (
    <div className="grid gap-12">
      <SectionHead {...(head ? { eyebrow: title, ...head } : { title })} />
      <LinkList
        columns={3}
        items={site.solutions.map((solution) => ({ href: pathOf("solutions", solution), icon: solution.icon }))}
      />
    </div>
  );
}
