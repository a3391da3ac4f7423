import type { ReactElement } from "react";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import { LinkList } from "../parts/link-list";
import { ButtonLink } from "../parts/links";
import { useSite } from "../use-site";

export function Hero(): ReactElement {
  const { site, t } = useSite();
  const { hero, heroImage, shortcuts, about } = site.pages.home;
  const readOn = about
    ? { href: "#about", label: t.hero.learnMore() }
    : { href: "#services", label: t.cases.viewServices() };
  return (
    <section className="dark-band overflow-hidden pt-header">
      <div className="column relative">
        <Picture source={heroImage ?? site.media.hero} eager className="map-fade hero-map" />
        <div className="relative grid justify-items-start gap-5 pb-10 pt-46 sm:gap-6 sm:pb-14 sm:pt-48 lg:gap-7 lg:pb-28 lg:pt-28">
          <p className="eyebrow">{site.company.tagline}</p>
          <h1 className="max-w-[min(7.6em,100%)] text-display tracking-[-0.04em]">{hyphenated(hero.title)}</h1>
          <p className="max-w-[24em] text-lead text-muted">{hero.lead}</p>
          <p className="actions mt-2 max-sm:w-full">
            <ButtonLink href="#contact" label={t.hero.cta()} className="max-sm:px-4" />
            <ButtonLink {...readOn} secondary className="bg-page max-sm:px-4" />
          </p>
        </div>
      </div>
      {shortcuts.length > 0 && (
        <div className="relative bg-page pb-4 lg:pb-8">
          <div className="column">
            <h2 className="sr-only">{t.hero.shortcuts()}</h2>
            <LinkList columns={3} items={shortcuts} />
          </div>
        </div>
      )}
    </section>
  );
}
