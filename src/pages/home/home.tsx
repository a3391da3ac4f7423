import type { ReactElement } from "react";
import { Accordion } from "../../ui/accordion";
import { ArrowLink } from "../../ui/arrow-link";
import { Band } from "../../ui/band";
import { Picture } from "../../ui/picture";
import { SectionHead } from "../../ui/section-head";
import { ArticleRows } from "../parts/article-rows";
import { Card } from "../parts/card";
import { EnquiryBand } from "../parts/enquiry";
import { FigureRow } from "../parts/figure-row";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";
import { Hero } from "./hero";
import { Cases, Testimonials } from "./proof";

function Services(): ReactElement {
  const { site, t, to } = useSite();
  return (
    <Topic
      id="services"
      head={{ eyebrow: t.services.subtitle(), title: t.services.title(), lead: t.services.description() }}
    >
      <ul className="thirds compact-rows">
        {site.services.map((service) => (
          <Card key={service.id} image={service.image} title={service.title} text={service.summary}>
            <ArrowLink href={to(`/services#${service.id}`)} subject={service.title} coversCard>
              {t.services.learnMore()}
            </ArrowLink>
          </Card>
        ))}
      </ul>
      <p className="actions">
        <a href="#contact" className="button-primary">
          {t.hero.cta()}
        </a>
        <a href={to("/services")} className="button-secondary">
          {t.services.viewAll()}
        </a>
      </p>
    </Topic>
  );
}

function About(): ReactElement {
  const { site, t, to } = useSite();
  return (
    <Band id="about" tone="dark">
      <div className="grid gap-6 sm:gap-14 lg:gap-20">
        <div className="halves gap-y-4 sm:gap-y-6">
          <SectionHead eyebrow={t.about.subtitle()} title={t.about.title()} />
          <div className="grid justify-items-start gap-3 text-muted sm:gap-4 lg:pt-10">
            <p>{t.about.description1()}</p>
            <p>{t.about.description2()}</p>
            <ArrowLink href={to("/about")}>{t.about.more()}</ArrowLink>
          </div>
        </div>
        <ul className="compact-rows grid gap-x-8 sm:grid-cols-3">
          {site.pages.home.ways.map((way) => (
            <Card key={way.title} {...way} />
          ))}
        </ul>
        <FigureRow figures={site.company.figures} />
      </div>
    </Band>
  );
}

function News(): ReactElement | null {
  const { site, t, to } = useSite();
  if (site.articles.length === 0) return null;
  return (
    <Topic
      id="news"
      head={{ eyebrow: t.nav.news(), ...site.pages.home.news }}
      action={<ArrowLink href={to("/news")}>{t.news.viewAll()}</ArrowLink>}
    >
      <ArticleRows articles={site.articles.slice(0, 4)} />
    </Topic>
  );
}

function Faq(): ReactElement {
  const { site, t, to } = useSite();
  const { title, items } = site.pages.home.faq;
  const links = (
    <p className="flex w-full flex-wrap gap-x-8">
      <ArrowLink href="#contact">{t.cta.contact()}</ArrowLink>
      <ArrowLink href={to("/faq")}>{t.faq.viewAll()}</ArrowLink>
    </p>
  );
  return (
    <Topic id="faq" beside head={{ eyebrow: t.nav.faq(), title }} action={links}>
      <Accordion name="item" items={items} />
    </Topic>
  );
}

function Careers(): ReactElement | null {
  const { site, t, to } = useSite();
  if (site.jobs.length === 0) return null;
  const button = (
    <a href={to("/careers#openings")} className="button-primary">
      {t.careers.viewOpen()}
    </a>
  );
  return (
    <Band id="careers" tone="dark">
      <SectionHead eyebrow={t.nav.careers()} {...site.pages.home.careers}>
        {button}
      </SectionHead>
    </Band>
  );
}

function Headquarters(): ReactElement {
  const { site } = useSite();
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

export function HomePage(): ReactElement {
  const { t } = useSite();
  return (
    <>
      <Hero />
      <Services />
      <About />
      <Cases />
      <Testimonials />
      <News />
      <Faq />
      <Careers />
      <Headquarters />
      <EnquiryBand title={t.contact.title()} text={t.contact.subtitle()} sourcePage="/" />
    </>
  );
}
