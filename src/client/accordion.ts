/** Newer browsers open an item for a link to its answer. This does so in all, and for a link to the item too. */
export function openLinkedAnswer(): void {
  const open = (): void =>
    document.getElementById(location.hash.slice(1))?.closest(".accordion-item")?.setAttribute("open", "");
  open();
  addEventListener("hashchange", open);
}

/** Opening an item closes the one above it, which can pull the question up under the header. */
export function keepQuestionInView(item: HTMLDetailsElement): void {
  item.addEventListener("toggle", () => {
    if (item.open) item.querySelector("summary")?.scrollIntoView({ block: "nearest" });
  });
}
