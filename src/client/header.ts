const scrolledPx = 100;

export function shadowWhenScrolled(header: Element): void {
  // Reading `scrollY` at once would force a layout. A page that opens part-way down also fires `scroll`.
  addEventListener("scroll", () => header.toggleAttribute("data-scrolled", scrollY > scrolledPx), { passive: true });
}

/** Without a script the drawer is a popover. As a modal dialog it also keeps focus inside. */
export function makeDrawerModal(drawer: HTMLDialogElement): void {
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

export function closeOnEscapeOrOutside(menu: HTMLDetailsElement): void {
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

export function scrollToTopOnClick(logo: HTMLElement): void {
  logo.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", location.pathname + location.search);
    scrollTo({ top: 0 });
  });
}
