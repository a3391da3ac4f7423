import type { ReactElement } from "react";
import { linkTo } from "../site/navigation";
import { NumberedList } from "../ui/points";
import { Prose } from "../ui/prose";
import { CallToAction } from "./parts/call-to-action";
import { LinkList } from "./parts/link-list";
import { Chapters } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function GuidePage({ route }: PageProps<"guide">): ReactElement {
  const { site, t } = useSite();
  const { title, summary, status, covered, asked, firstSteps, help, law, next } = route.entry;
  const steps = (
    <>
      {firstSteps.lead && <p className="mb-6 max-w-text">{firstSteps.lead}</p>}
      <NumberedList items={firstSteps.items} />
    </>
  );
  const chapters = [
    { id: "status", title: status.title, content: <p className="callout max-w-[38em] pl-5">{status.text}</p> },
    { id: "covered", title: covered.title, content: <Prose body={covered.body} /> },
    { id: "asked", title: asked.title, content: <Prose body={asked.body} /> },
    { id: "first-steps", title: firstSteps.title, content: steps },
    ...(help.length > 0 ? [{ id: "help", title: t.compliance.help(), content: <LinkList items={help} /> }] : []),
  ];
  return (
    <>
      <PageHero route={route} title={title} lead={summary} />
      <Chapters chapters={chapters} law={law} className="max-w-[44rem]" />
      <CallToAction route={route} title={t.compliance.secondOpinion()} secondary={next && linkTo(site, next.href)} />
    </>
  );
}
