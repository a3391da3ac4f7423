/** Older browsers leave an item closed on a link to its answer, and all do on a link to the item itself. */
export function openLinkedAnswer(): void {
  const open = (): void =>
    document.getElementById(location.hash.slice(1))?.closest(".accordion-item")?.setAttribute("open", "");
  open();
  addEventListener("hashchange", open);
}

/** Opening an item closes the one above it, which can pull the question up under the header. */
export function keepQuestionInView(): void {
  for (const item of document.querySelectorAll<HTMLDetailsElement>(".accordion-item")) {
    item.addEventListener("toggle", () => {
      if (item.open) item.querySelector("summary")?.scrollIntoView({ block: "nearest" });
    });
  }
}
