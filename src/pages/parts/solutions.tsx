import type { ReactElement } from "react";
import { pathOf } from "../../site/routes";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";
import { useSite } from "../use-site";
import { LinkList } from "./link-list";

export function Solutions(band: { id?: string; tone?: "dark" }): ReactElement | undefined {
  const { site, t } = useSite();
  const title = t.services.solutions();
  const head = site.pages.services?.solutions;
  const links = site.solutions.map((solution) => ({ href: pathOf("solutions", solution), icon: solution.icon }));
  if (links.length === 0) return undefined;
  return (
    <Band {...band} layout="grid gap-12">
      <SectionHead {...(head ? { eyebrow: title, ...head } : { title })} />
      <LinkList columns={3} items={links} />
    </Band>
  );
}
