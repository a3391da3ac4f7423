const scrolledPx = 100;

function shadowWhenScrolled(header: Element): void {
  // Not read at start, which would force a layout. A page that opens part-way down fires this too.
  addEventListener("scroll", () => header.toggleAttribute("data-scrolled", scrollY > scrolledPx), { passive: true });
}

/** Without a script the drawer is a popover. As a modal dialog it also keeps focus inside. */
function makeDrawerModal(drawer: HTMLDialogElement): void {
  for (const button of document.querySelectorAll(`[popovertarget="${drawer.id}"]`)) {
    button.addEventListener("click", (event) => {
      // It was opened as a popover before this script ran. Asking for `:popover-open` would throw before Safari 17.
      if (!drawer.open && drawer.offsetWidth > 0) return;
      event.preventDefault();
      if (drawer.open) drawer.close();
      else drawer.showModal();
    });
  }
  drawer.addEventListener("click", ({ target }) => {
    // A click on the backdrop has the dialog itself as its target.
    if (target === drawer || (target as Element).closest("a")) drawer.close();
  });
}

function closeWhenLeft(menu: HTMLDetailsElement): void {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!menu.contains(target as Node)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.preventDefault();
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

function scrollHomeToTop(logo: Element): void {
  logo.addEventListener("click", (event) => {
    const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
    if (ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", location.pathname + location.search);
    scrollTo({ top: 0 });
  });
}

const onEach =
  <Target extends Element>(selector: string, enhance: (element: Target) => void) =>
  (): void =>
    document.querySelectorAll<Target>(selector).forEach(enhance);

export const headerEnhancements = [
  onEach(".site-header", shadowWhenScrolled),
  onEach(".drawer", makeDrawerModal),
  onEach("[data-language-menu]", closeWhenLeft),
  onEach("[data-logo][aria-current]", scrollHomeToTop),
];
