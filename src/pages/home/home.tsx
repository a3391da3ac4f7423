import type { ReactElement } from "react";
import { pathOf } from "../../site/routes";
import { Accordion } from "../../ui/accordion";
import { ArrowLink } from "../../ui/arrow-link";
import { Band } from "../../ui/band";
import { Picture } from "../../ui/picture";
import { SectionHead } from "../../ui/section-head";
import { ArticleRows } from "../parts/article-rows";
import { Card } from "../parts/card";
import { EnquiryBand } from "../parts/enquiry";
import { FigureRow } from "../parts/figure-row";
import { PageLink } from "../parts/page-link";
import { Team } from "../parts/team";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";
import type { PageProps } from "../visit";
import { Hero } from "./hero";
import { Cases, Testimonials } from "./proof";

/** By the number of services, where rows of three would leave a hole. */
const serviceLayouts: Record<number, string> = {
  1: "lone-card",
  2: "grid gap-x-8 gap-y-12 sm:grid-cols-2",
  4: "grid gap-x-8 gap-y-12 sm:grid-cols-2 lg:grid-cols-4",
};

function Services(): ReactElement {
  const { site, t, to } = useSite();
  const head = site.pages.home.services;
  const hasList = site.routes.has("/services");
  return (
    <Topic id="services" head={head ? { eyebrow: t.nav.services(), ...head } : { title: t.nav.services() }}>
      <ul className={`compact-rows ${serviceLayouts[site.services.length] ?? "thirds"}`}>
        {site.services.map((service) => (
          <Card key={service.id} image={service.image} title={service.title} text={service.summary}>
            <ArrowLink
              href={to(hasList ? `/services#${service.id}` : pathOf("services", service))}
              subject={service.title}
              coversCard
            >
              {t.services.learnMore()}
            </ArrowLink>
          </Card>
        ))}
      </ul>
      <p className="actions">
        <a href="#contact" className="button-primary">
          {t.hero.cta()}
        </a>
        {hasList && (
          <a href={to("/services")} className="button-secondary">
            {t.services.viewAll()}
          </a>
        )}
      </p>
    </Topic>
  );
}

function About(): ReactElement | null {
  const { site, t, to } = useSite();
  const { about, ways } = site.pages.home;
  const { figures } = site.company;
  if (!about) return null;
  return (
    <Band id="about" tone="dark">
      <div className="grid gap-6 sm:gap-14 lg:gap-20">
        <div className="halves gap-y-4 sm:gap-y-6">
          <SectionHead eyebrow={t.nav.about()} title={about.title} />
          <div className="grid justify-items-start gap-3 text-muted sm:gap-4 lg:pt-10">
            {about.paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {about.link && <ArrowLink href={to(about.link.href)}>{about.link.label}</ArrowLink>}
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
      </div>
    </Band>
  );
}

function News(): ReactElement | null {
  const { site, t } = useSite();
  const { news } = site.pages.home;
  if (!news || site.articles.length === 0) return null;
  return (
    <Topic
      id="news"
      head={{ eyebrow: t.nav.news(), ...news }}
      action={<PageLink href="/news">{t.news.viewAll()}</PageLink>}
    >
      <ArticleRows articles={site.articles.slice(0, 4)} />
    </Topic>
  );
}

function Faq(): ReactElement | null {
  const { site, t } = useSite();
  const { faq } = site.pages.home;
  if (!faq) return null;
  const links = (
    <p className="flex w-full flex-wrap gap-x-8">
      <ArrowLink href="#contact">{t.cta.contact()}</ArrowLink>
      <PageLink href="/faq">{t.faq.viewAll()}</PageLink>
    </p>
  );
  return (
    <Topic id="faq" beside head={{ eyebrow: t.nav.faq(), title: faq.title }} action={links}>
      <Accordion name="item" items={faq.items} />
    </Topic>
  );
}

function Careers(): ReactElement | null {
  const { site, t, to } = useSite();
  const { careers } = site.pages.home;
  if (!careers || !site.pages.careers || site.jobs.length === 0) return null;
  const button = (
    <a href={to("/careers#openings")} className="button-primary">
      {t.careers.viewOpen()}
    </a>
  );
  return (
    <Band id="careers" tone="dark">
      <SectionHead eyebrow={t.nav.careers()} {...careers}>
        {button}
      </SectionHead>
    </Band>
  );
}

function Headquarters(): ReactElement | null {
  const { site } = useSite();
  if (!site.pages.home.headquarters) return null;
  const { image, title, text } = site.pages.home.headquarters;
  const { street, postalCode, city, country } = site.company.address;
  return (
    <Band>
      <div className="halves items-center gap-y-6 sm:gap-y-8">
        <Picture source={image} className="picture-frame max-sm:aspect-[5/2] max-sm:object-[center_20%]" />
        <div className="grid gap-4 sm:gap-6">
          <SectionHead title={title} lead={text} />
          <address className="border-l-3 border-highlight pl-4">
            {site.company.legalName}
            <br />
            {street}
            <br />
            {`${postalCode} ${city}, ${country}`}
          </address>
        </div>
      </div>
    </Band>
  );
}

export function HomePage({ route }: PageProps<"home">): ReactElement {
  return (
    <>
      <Hero />
      <Services />
      <About />
      <Team team={route.entry.team} />
      <Cases />
      <Testimonials />
      <News />
      <Faq />
      <Careers />
      <Headquarters />
      <EnquiryBand {...route.entry.closing} sourcePage="/" />
    </>
  );
}
