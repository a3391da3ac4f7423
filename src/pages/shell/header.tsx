import menuIcon from "virtual:icon/lucide/menu";
import searchIcon from "virtual:icon/lucide/search";
import xIcon from "virtual:icon/lucide/x";
import type { ReactElement } from "react";
import { headerMenu } from "../../site/navigation";
import type { Route } from "../../site/routes";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { contactHref } from "../contact-href";
import { ButtonLink } from "../parts/links";
import { Logo } from "../parts/logo";
import { useSite } from "../use-site";
import type { Visit } from "../visit";
import { LanguageMenu } from "./language-menu";

/** `page` for the page itself, `true` for the section that it belongs to. */
function ariaCurrent(route: Route | undefined, path: string): "page" | "true" | undefined {
  if (route?.path === path) return "page";
  return route?.parent === path ? "true" : undefined;
}

function MenuLinks({ route, className }: { route: Route | undefined; className: string }): ReactElement[] {
  const { site, to } = useSite();
  return headerMenu(site).map(({ href, label }) => (
    <li key={href}>
      <a href={to(href)} aria-current={ariaCurrent(route, href)} className={`menu-link ${className}`}>
        {hyphenated(label)}
      </a>
    </li>
  ));
}

function Drawer(visit: Visit): ReactElement {
  const { site, t, to } = useSite();
  return (
    <dialog id="drawer" popover="auto" aria-label={t.nav.menu()} className="drawer dark-band">
      <div className="flex min-h-full flex-col gap-4 px-[24px] pb-8 pt-[10px]">
        <button
          type="button"
          popoverTarget="drawer"
          popoverTargetAction="hide"
          aria-label={t.nav.closeMenu()}
          className="icon-button -mr-[12px] self-end"
        >
          <Icon svg={xIcon} className="text-[24px]" />
        </button>
        <nav aria-label={t.nav.menu()}>
          <ul>
            <MenuLinks route={visit.route} className="min-h-12 text-item font-bold" />
          </ul>
        </nav>
        <div className="border-t pt-4">
          {site.searchPath && (
            <a href={to(site.searchPath)} className="quiet-link flex min-h-11 items-center gap-3">
              <Icon svg={searchIcon} className="text-[1.25rem]" />
              {t.nav.search()}
            </a>
          )}
          <LanguageMenu {...visit} inDrawer />
        </div>
        <ButtonLink href={contactHref(site, visit.route)} label={t.nav.contact()} />
      </div>
    </dialog>
  );
}

function HeaderLogo(): ReactElement {
  const { company, media } = useSite().site;
  const size = media.logo.showsName ? "h-[44px] py-[5px]" : "h-[44px] min-w-[28px] pb-[10px] pt-[6px]";
  const nameSize = company.name.length > 7 ? "grow basis-[min-content] text-[15px] leading-none" : "text-[22px]";
  return <Logo alwaysDark className={size} nameClassName={nameSize} />;
}

export function Header(visit: Visit): ReactElement {
  const { site, t, to } = useSite();
  const { route } = visit;
  const { alarm } = site.navigation;
  return (
    <header className="site-header @container dark-band fixed inset-x-0 top-0 z-40 border-b print:hidden">
      <ButtonLink href="#main" label={t.nav.skip()} className="skip-link" />
      <div className="header-bar">
        <a href={to("/")} data-logo="" aria-current={ariaCurrent(route, "/")} className="logo-link">
          <HeaderLogo />
        </a>
        <nav aria-label={t.nav.main()} className="hidden flex-none @wide:flex">
          <ul className="flex">
            <MenuLinks route={route} className="header-link" />
          </ul>
        </nav>
        {alarm && (
          <a href={to(alarm.href)} aria-current={ariaCurrent(route, alarm.href)} className="alarm-link">
            <span className="size-[8px] flex-none rounded-full bg-alarm" />
            {alarm.label}
          </a>
        )}
        {site.searchPath && (
          <a
            href={to(site.searchPath)}
            aria-label={t.nav.search()}
            className="icon-button hidden text-ink @narrow:grid"
          >
            <Icon svg={searchIcon} className="text-[18px]" />
          </a>
        )}
        <div className="hidden flex-none items-center gap-1 @wide:flex xl:gap-3">
          <LanguageMenu {...visit} />
          <ButtonLink href={contactHref(site, route)} label={t.nav.contact()} className="min-h-11 px-4" />
        </div>
        <button
          type="button"
          popoverTarget="drawer"
          aria-haspopup="dialog"
          aria-label={t.nav.menu()}
          className="icon-button -mr-[8px] @wide:hidden"
        >
          <Icon svg={menuIcon} className="text-[24px]" />
        </button>
      </div>
      <Drawer {...visit} />
    </header>
  );
}
