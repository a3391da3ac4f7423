import type { ReactElement } from "react";
import { networkNames } from "../../schema/networks";
import { addressLine } from "../../site/address";
import { footerMenus, type Link, legalMenu } from "../../site/navigation";
import { phoneHref } from "../../site/paths";
import { hyphenated } from "../../ui/hyphenated";
import type { PageContext } from "../page-context";
import { Logo } from "../parts/logo";
import { useSite } from "../use-site";

function Links({ items, className }: { items: Link[]; className?: string }): ReactElement {
  const { to } = useSite();
  return (
    <ul className={className}>
      {items.map(({ href, label }) => (
        <li key={href}>
          <a href={to(href)} className="list-link">
            {hyphenated(label)}
          </a>
        </li>
      ))}
    </ul>
  );
}

function FirmDetails(): ReactElement {
  const { site, t } = useSite();
  const { company } = site;
  const networks = (Object.keys(company.social) as (keyof typeof networkNames)[]).filter((id) => company.social[id]);
  return (
    <div className="col-span-full xl:col-span-1">
      <p className="flex items-center gap-2 text-[1.625rem] font-bold tracking-heading">
        <Logo className="-mt-1 h-8 min-w-8" />
      </p>
      <p className="mb-3 mt-3 max-w-[17em] text-muted">{company.description ?? company.tagline}</p>
      <a href={phoneHref(company.phone)} className="list-link text-ink">
        {company.phone}
      </a>
      <a href={`mailto:${company.email}`} className="list-link text-ink">
        {company.email}
      </a>
      {networks.length > 0 && (
        <ul aria-label={t.footer.social()} className="-ml-3 mt-2 flex flex-wrap">
          {networks.map((id) => (
            <li key={id}>
              <a href={company.social[id]} rel="me noopener" className="network-link">
                <img src={site.media.networks[id]} alt={networkNames[id]} width={18} height={18} loading="lazy" />
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Footer({ route }: PageContext): ReactElement {
  const { site, t } = useSite();
  const { company, year } = site;
  const toNearestForm = (link: Link): Link =>
    link.href === "/#contact" ? { ...link, href: route?.contactHref ?? "/contact" } : link;
  const firstYear = company.copyrightFrom ?? year;
  const years = firstYear < year ? `${firstYear}–${year}` : `${year}`;
  // What ehandelsloven § 8 asks a firm's site to show.
  const statutory = [
    company.companyForm,
    `${t.footer.organisationNumber()} ${company.organisationNumber}`,
    company.register,
    company.vatRegistered ? t.footer.vatRegistered() : t.footer.notVatRegistered(),
    `${addressLine(company.address)}, ${company.address.country}`,
  ];
  return (
    <footer className="dark-band border-t text-small">
      <div className="column footer-columns print:hidden">
        <FirmDetails />
        {footerMenus(site).map(({ title, items }) => (
          <nav key={title} aria-label={title}>
            <h2 className="eyebrow mb-3">{title}</h2>
            <Links items={items.map(toNearestForm)} />
          </nav>
        ))}
      </div>
      <div className="column">
        <div className="grid gap-3 border-t py-8 text-muted">
          <nav aria-label={t.footer.legal()} className="print:hidden">
            <Links items={legalMenu(site)} className="flex flex-wrap gap-x-7" />
          </nav>
          <p>{[t.footer.copyright({ years, firm: company.legalName }), ...statutory].join(" · ")}</p>
        </div>
      </div>
    </footer>
  );
}
