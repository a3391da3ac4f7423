import { keepUnsent } from "../enquiries/form/unsent";
import { serviceWorkerPath } from "../platform/device-storage";
import { closeOnEscapeOrOutside, makeDrawerModal, scrollToTopOnClick, shadowWhenScrolled } from "./header";
import { watchIsland } from "./islands";
import { dropLanguageParameter, keepPlaceInLanguageLink, scrollToHash } from "./location";

/** Newer browsers open an item for a link to its answer. This does so in all, and for a link to the item too. */
function openLinkedAnswer(): void {
  const open = (): void =>
    document.getElementById(location.hash.slice(1))?.closest(".accordion-item")?.setAttribute("open", "");
  open();
  addEventListener("hashchange", open);
}

/** Opening an item closes the one above it, which can pull the question up under the header. */
function keepQuestionInView(item: HTMLDetailsElement): void {
  item.addEventListener("toggle", () => {
    if (item.open) item.querySelector("summary")?.scrollIntoView({ block: "nearest" });
  });
}

/** On the window, since an island may add such a button later. */
function listenForPrint(): void {
  addEventListener("click", ({ target }) => (target as Element).closest("[data-print]") && print());
}

/** A button in an island may move the page or change its meaning, so the second half of a double tap must reach nothing. */
function shieldAfterTap(island: HTMLElement): void {
  island.addEventListener("click", ({ detail, target }) => {
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard || !(target as Element).closest("a, button")) return;
    const shield = document.body.appendChild(document.createElement("div"));
    shield.className = "double-tap-shield";
    shield.onanimationend = () => shield.remove();
  });
}

async function registerServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  // The dev server has no such file. Registering again would replace the worker that serves an offline copy.
  if (import.meta.env.PROD && !(await serviceWorker.getRegistration())) await serviceWorker.register(serviceWorkerPath);
}

/** The page works without any enhancement, so one that fails must not stop the others. */
function enhance(run: () => unknown): void {
  Promise.resolve().then(run).catch(console.error);
}

function enhanceEach<Target extends Element>(selector: string, run: (element: Target) => void): void {
  for (const element of document.querySelectorAll<Target>(selector)) enhance(() => run(element));
}

enhanceEach("[data-island=enquiry-form]", keepUnsent);
enhanceEach("[data-island]", watchIsland);
enhanceEach("[data-island]", shieldAfterTap);
enhanceEach(".site-header", shadowWhenScrolled);
enhanceEach(".drawer", makeDrawerModal);
// Not the drawer's: it pushes Contact down, so closing it would move that button from under a finger.
enhanceEach(".header-bar [data-language-menu]", closeOnEscapeOrOutside);
enhanceEach("[data-language-menu] a", keepPlaceInLanguageLink);
enhanceEach("[data-logo][aria-current]", scrollToTopOnClick);
enhanceEach(".accordion-item", keepQuestionInView);
enhance(dropLanguageParameter);
enhance(scrollToHash);
enhance(openLinkedAnswer);
enhance(listenForPrint);
// Private windows and plain HTTP have no service workers, and that is no error.
enhance(() => registerServiceWorker().catch(() => {}));
