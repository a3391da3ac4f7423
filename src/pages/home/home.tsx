import type { ReactElement } from "react";
import type { Page } from "../../schema/resolved";
import { articlesOnHome } from "../../site/outline";
import { pathOf } from "../../site/routes";
import { Accordion } from "../../ui/accordion";
import { Band } from "../../ui/band";
import { Picture } from "../../ui/picture";
import { SectionHead } from "../../ui/section-head";
import { ArticleRows } from "../parts/article-rows";
import { Card } from "../parts/card";
import { EnquiryBand } from "../parts/enquiry";
import { FigureRow } from "../parts/figures";
import { ArrowLink, ButtonLink, LinkIfPageExists } from "../parts/links";
import { Section } from "../parts/section";
import { Team } from "../parts/team";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { Hero } from "./hero";
import { Cases, Testimonials } from "./proof";

type Home = Page<"home">;

function Services(): ReactElement {
  const { site, t } = useSite();
  const head = site.pages.home.services;
  const hasList = site.routes.has("/services");
  return (
    <Section id="services" head={head ? { eyebrow: t.nav.services(), ...head } : { title: t.nav.services() }}>
      <ul className={`compact-rows ${site.services.length === 1 ? "lone-card" : "thirds"}`}>
        {site.services.map(({ id, image, title, summary }) => {
          const href = hasList ? `/services#${id}` : pathOf("services", { id });
          return (
            <Card key={id} image={image} title={title} text={summary} link={{ href, label: t.services.learnMore() }} />
          );
        })}
      </ul>
      <p className="actions">
        <ButtonLink href="#contact" label={t.hero.cta()} />
        {hasList && <ButtonLink href="/services" label={t.services.viewAll()} secondary />}
      </p>
    </Section>
  );
}

function About({ title, paragraphs, link }: NonNullable<Home["about"]>): ReactElement {
  const { site, t } = useSite();
  const { ways } = site.pages.home;
  const { figures } = site.company;
  return (
    <Band id="about" tone="dark" layout="grid gap-6 sm:gap-14 lg:gap-20">
      <div className="halves gap-y-4 sm:gap-y-6">
        <SectionHead eyebrow={t.nav.about()} title={title} />
        <div className="grid justify-items-start gap-3 text-muted sm:gap-4 lg:pt-10">
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {link && <ArrowLink {...link} />}
        </div>
      </div>
      {ways && (
        <ul className="compact-rows grid gap-x-8 sm:grid-cols-3">
          {ways.map((way) => (
            <Card key={way.title} {...way} />
          ))}
        </ul>
      )}
      {figures && <FigureRow figures={figures} />}
    </Band>
  );
}

function Headquarters({ image, title, text }: NonNullable<Home["headquarters"]>): ReactElement {
  const { legalName, address } = useSite().site.company;
  return (
    <Band layout="halves items-center gap-y-6 sm:gap-y-8">
      <Picture source={image} className="picture-frame max-sm:aspect-[5/2] max-sm:object-[center_20%]" />
      <div className="grid gap-4 sm:gap-6">
        <SectionHead title={title} lead={text} />
        <address className="callout pl-4">
          {legalName}
          <br />
          {address.street}
          <br />
          {`${address.postalCode} ${address.city}, ${address.country}`}
        </address>
      </div>
    </Band>
  );
}

export function HomePage({ route }: PageProps<"home">): ReactElement {
  const { site, t } = useSite();
  const { about, team, cases, testimonials, news, faq, careers, headquarters, closing } = route.entry;
  const allNews = <LinkIfPageExists href="/news" label={t.news.viewAll()} />;
  const openings = <ButtonLink href="/careers#openings" label={t.careers.viewOpen()} />;
  const faqLinks = (
    <p className="flex w-full flex-wrap gap-x-8">
      <ArrowLink href="#contact" label={t.cta.contact()} />
      <LinkIfPageExists href="/faq" label={t.faq.viewAll()} />
    </p>
  );
  return (
    <>
      <Hero />
      <Services />
      {about && <About {...about} />}
      <Team team={team} />
      {cases && site.cases.length > 0 && <Cases {...cases} />}
      {testimonials && site.testimonials.length > 0 && <Testimonials {...testimonials} />}
      {news && site.articles.length > 0 && (
        <Section id="news" head={{ eyebrow: t.nav.news(), ...news }} action={allNews}>
          <ArticleRows articles={site.articles.slice(0, articlesOnHome)} />
        </Section>
      )}
      {faq && (
        <Section id="faq" beside head={{ eyebrow: t.nav.faq(), title: faq.title }} action={faqLinks}>
          <Accordion name="item" items={faq.items} />
        </Section>
      )}
      {careers && site.pages.careers && site.jobs.length > 0 && (
        <Band id="careers" tone="dark">
          <SectionHead eyebrow={t.nav.careers()} {...careers} action={openings} />
        </Band>
      )}
      {headquarters && <Headquarters {...headquarters} />}
      <EnquiryBand {...closing} sourcePage="/" />
    </>
  );
}
