import type { ComponentProps, ReactElement } from "react";
import { ArrowLink } from "../../ui/arrow-link";
import { useSite } from "../use-site";

/** An arrow link to a page that the firm may have deleted. */
export function PageLink({ href, ...link }: ComponentProps<typeof ArrowLink>): ReactElement | false {
  const { site, to } = useSite();
  return site.routes.has(href) && <ArrowLink href={to(href)} {...link} />;
}
