import arrowIcon from "virtual:icon/lucide/arrow-right";
import menuIcon from "virtual:icon/lucide/menu";
import searchIcon from "virtual:icon/lucide/search";
import xIcon from "virtual:icon/lucide/x";
import type { ReactElement } from "react";
import { headerMenu } from "../../site/navigation";
import type { Route } from "../../site/routes";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import type { PageContext } from "../page-context";
import { ButtonLink } from "../parts/links";
import { Logo } from "../parts/logo";
import { useSite } from "../use-site";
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

function Drawer(context: PageContext): ReactElement {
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
            <MenuLinks route={context.route} className="min-h-12 text-item font-bold" />
          </ul>
        </nav>
        <div className="border-t pt-4">
          {site.searchPath && (
            <a href={to(site.searchPath)} className="quiet-link flex min-h-11 items-center gap-3">
              <Icon svg={searchIcon} className="text-[1.25rem]" />
              {t.nav.search()}
            </a>
          )}
          <LanguageMenu {...context} inDrawer />
        </div>
        <ButtonLink href={context.route?.contactHref ?? "/contact"} label={t.nav.contact()} />
      </div>
    </dialog>
  );
}

function MenuButton({ className, showsLabel }: { className: string; showsLabel?: boolean }): ReactElement {
  const { t } = useSite();
  return (
    <button type="button" popoverTarget="drawer" aria-haspopup="dialog" className={className}>
      <Icon svg={menuIcon} className="text-[24px]" />
      <span className={showsLabel ? undefined : "sr-only"}>{t.nav.menu()}</span>
    </button>
  );
}

/** On a wide screen: the menu, or a button for the drawer if it does not fit. `.menu-gauge` in shell.css tells which. */
function WideMenu({ route }: { route: Route | undefined }): ReactElement | null {
  const { site, t } = useSite();
  const links = headerMenu(site);
  if (links.length === 0) return null;
  return (
    <div className="menu-slot hidden text-[0.875rem] [--link-gap:0.375rem] @wide:block @widest:text-small @widest:[--link-gap:0.625rem]">
      <div aria-hidden="true" className="menu-gauge">
        <div>
          {links.map(({ href, label }) => (
            <span key={href} data-label={label} className="header-link" />
          ))}
        </div>
      </div>
      <div className="menu-choice">
        <nav aria-label={t.nav.main()}>
          <ul className="flex">
            <MenuLinks route={route} className="header-link" />
          </ul>
        </nav>
        <MenuButton showsLabel className="header-link items-center gap-2 hover:underline" />
      </div>
    </div>
  );
}

function HeaderLogo(): ReactElement {
  const { company, media } = useSite().site;
  const { showsName, onDark } = media.logo;
  const size = showsName || onDark.needsPlate ? "my-[4px] h-[36px]" : "mb-[10px] mt-[6px] h-[28px] min-w-[28px]";
  const nameSize = company.name.length > 7 ? "long-name" : "text-[22px]";
  return <Logo alwaysDark className={size} nameClassName={nameSize} />;
}

/** In the page's flow, above the bar: it may take any number of lines, and scrolls away. */
function Notice(): ReactElement | null {
  const { site, t, to } = useSite();
  const { notice } = site.navigation;
  if (!notice) return null;
  return (
    <aside aria-label={t.nav.notice()} className="site-notice dark-band print:hidden">
      {notice.href ? (
        <a href={to(notice.href)}>
          {notice.text}
          <Icon svg={arrowIcon} />
        </a>
      ) : (
        <p>{notice.text}</p>
      )}
    </aside>
  );
}

export function Header(context: PageContext): ReactElement {
  const { site, t, to } = useSite();
  const { route } = context;
  const { alarm } = site.navigation;
  return (
    <>
      <ButtonLink href="#main" label={t.nav.skip()} className="skip-link dark-band print:hidden" />
      <Notice />
      <header className="site-header @container dark-band sticky top-0 z-40 -mb-header border-b print:hidden">
        <div className="header-bar">
          <a href={to("/")} data-logo="" aria-current={ariaCurrent(route, "/")} className="logo-link">
            <HeaderLogo />
          </a>
          <WideMenu route={route} />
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
            <LanguageMenu {...context} />
            <ButtonLink href={route?.contactHref ?? "/contact"} label={t.nav.contact()} className="min-h-11 px-4" />
          </div>
          <MenuButton className="icon-button -mr-[8px] @wide:hidden" />
        </div>
        <Drawer {...context} />
      </header>
    </>
  );
}
