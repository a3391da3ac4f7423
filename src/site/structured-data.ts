import { html } from "hono/html";
import type * as Schema from "schema-dts";
import { languageDetails, languageTags } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Article, Job } from "../schema/resolved";
import { listedRoutes } from "./navigation";
import { absoluteUrl } from "./paths";
import { type Route, type RouteBrief, sectionsOf } from "./routes";
import { type Site, trailTo } from "./site";

const urlOf = (site: Site, path: string): string => absoluteUrl(site.company, path, site.language);

const firmOf = ({ company }: Site) =>
  ({ "@type": "Organization", "@id": `${company.origin}/#organization`, name: company.name }) as const;

function addressOf({ company: { address } }: Site) {
  return {
    "@type": "PostalAddress",
    streetAddress: address.street,
    postalCode: address.postalCode,
    addressLocality: address.city,
    addressCountry: address.countryCode,
  } as const;
}

function organization(site: Site): Schema.OrganizationLeaf {
  const { company } = site;
  return {
    ...firmOf(site),
    legalName: company.legalName,
    url: company.origin,
    logo: company.origin + site.media.icons.large,
    email: company.email,
    telephone: company.phone,
    foundingDate: company.founded?.toString(),
    address: addressOf(site),
    // A network's front page is not the firm's profile.
    sameAs: Object.values(company.social).filter((url): url is string => !!url && new URL(url).pathname !== "/"),
  };
}

function website(site: Site): Schema.WebSiteLeaf {
  // schema-dts has no type for the `-input` annotation.
  const input = { "query-input": "required name=term" };
  return {
    "@type": "WebSite",
    name: site.company.name,
    url: urlOf(site, "/"),
    inLanguage: languageTags,
    ...(site.searchPath && {
      potentialAction: { "@type": "SearchAction", target: urlOf(site, `${site.searchPath}?q={term}`), ...input },
    }),
  };
}

function webPage(site: Site, route: Route): Schema.WebPageLeaf {
  const { onlyIn: language = site.language, updated } = route.entry;
  return {
    "@type": "WebPage",
    name: route.entry.title,
    description: route.entry.summary,
    url: absoluteUrl(site.company, route.path, language),
    inLanguage: languageDetails[language].tag,
    dateModified: updated,
  };
}

function breadcrumbs(site: Site, route: Route): Schema.BreadcrumbListLeaf {
  const trail = [
    { path: "/", name: stringsIn(site.language).nav.home() },
    ...trailTo(site, route).map(({ path, entry }) => ({ path, name: entry.title })),
  ];
  return {
    "@type": "BreadcrumbList",
    itemListElement: trail.map(({ path, name }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name,
      item: urlOf(site, path),
    })),
  };
}

function questions(items: { question: string; answer: { html: string } }[]): Schema.FAQPageLeaf {
  return {
    "@type": "FAQPage",
    mainEntity: items.map(({ question, answer }) => ({
      "@type": "Question",
      name: question,
      acceptedAnswer: { "@type": "Answer", text: answer.html },
    })),
  };
}

function service(site: Site, { path, entry: { title, summary } }: RouteBrief): Schema.ServiceLeaf {
  return { "@type": "Service", name: title, description: summary, url: urlOf(site, path), provider: firmOf(site) };
}

const employmentTypes = { "full-time": "FULL_TIME", "part-time": "PART_TIME", contract: "CONTRACTOR" };

const remoteWords = /^\W*(?:fully |helt |100\s?%\s)?(?:remote|from home|fjernarbeid|hjemmekontor|hjemmefra)/i;

/** Without `city` or `remote`, it is read from the start of `location`: `Bergen, partly from home`, `Oslo or Bergen`, `Remote`. */
function placeOf(
  site: Site,
  job: Job,
): Pick<Schema.JobPostingLeaf, "jobLocation" | "jobLocationType" | "applicantLocationRequirements"> {
  const office = site.company.address;
  const country = job.countryCode?.toUpperCase() ?? office.countryCode;
  if (job.remote || (!job.city && remoteWords.test(job.location.replace(office.country, ""))))
    return { jobLocationType: "TELECOMMUTE", applicantLocationRequirements: { "@type": "Country", name: country } };

  const [start = ""] = (job.city ?? job.location).replace(/^hybrid\W+(?:in? )?/i, "").split(/[,()]|\s[–-]\s/);
  const cities = start
    .split(/\/| (?:or|eller) /)
    .map((city) => city.trim())
    .filter((city) => !remoteWords.test(city));
  return {
    jobLocation: cities.map((city) => ({
      "@type": "Place",
      address: city.includes(office.city)
        ? addressOf(site)
        : { "@type": "PostalAddress", addressLocality: city, addressCountry: country },
    })),
  };
}

function jobPosting(site: Site, job: Job): Schema.JobPostingLeaf {
  const heading = stringsIn(job.onlyIn ?? site.language).careers.requirements();
  const requirements = html`<h2>${heading}</h2><ul>${job.requirements.map((line) => html`<li>${line}</li>`)}</ul>`;
  return {
    "@type": "JobPosting",
    title: job.title,
    description: job.description.html + requirements,
    qualifications: job.requirements.join(" "),
    datePosted: job.posted,
    // With no offset, it is the time at the job's location.
    validThrough: job.closes && `${job.closes}T23:59:59`,
    employmentType: employmentTypes[job.type],
    hiringOrganization: firmOf(site),
    ...placeOf(site, job),
  };
}

function article(site: Site, { title, summary, date, updated, author }: Article, path: string): Schema.ArticleLeaf {
  return {
    "@type": "Article",
    headline: title,
    description: summary,
    datePublished: date,
    dateModified: updated,
    image: site.company.origin + site.media.sharing[path],
    author: author ? { "@type": "Person", name: author.name, jobTitle: author.role, url: author.url } : firmOf(site),
    publisher: firmOf(site),
  };
}

/** A claim without evidence is a sample, and is not offered to search engines as fact. */
function subjectOf(site: Site, route: Route): object[] {
  switch (route.kind) {
    case "home":
      return [
        organization(site),
        website(site),
        ...listedRoutes(site).flatMap((other) => (other.kind === "service" ? service(site, other) : [])),
      ];
    case "service":
    case "solution":
      return [service(site, route)];
    case "job":
      return route.entry.evidence && !site.hasPassed(route.entry.closesAt) ? [jobPosting(site, route.entry)] : [];
    case "article":
      return [article(site, route.entry, route.path)];
    default:
      return [];
  }
}

export function structuredData(site: Site, route: Route): object[] {
  const answers = sectionsOf(route)?.flatMap((section) => section.answers ?? []) ?? [];
  const blocks = [
    webPage(site, route),
    ...(route.kind === "home" ? [] : [breadcrumbs(site, route)]),
    ...subjectOf(site, route),
    ...(answers.length > 0 ? [questions(answers)] : []),
  ];
  return blocks.map((block) => ({ "@context": "https://schema.org", ...block }));
}
