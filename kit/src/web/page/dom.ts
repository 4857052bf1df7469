// Small things that the other files ask of the document.

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export const canvas = document.querySelector("canvas") as HTMLCanvasElement;

/** The element that an event happened in, or its nearest ancestor, that fits the selector. */
export function within<Kind extends HTMLElement>(event: Event, selector: string): Kind | null {
  return event.target instanceof Element ? event.target.closest<Kind>(selector) : null;
}

/** Whether the page is only a figure, in a frame of another site. */
export function isEmbedded(): boolean {
  return document.documentElement.dataset.screen === "embedded";
}

/** Leaves whichever control has the focus. A field that was being typed in is entered. */
export function dropFocus() {
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}

/** Covers the picture with one of the messages in index.html, or with none. */
export function showCover(id?: "old-browser" | "no-gl" | "lost-gl" | "crashed") {
  const cover = element("cover");
  cover.hidden = id === undefined;
  for (const message of cover.children) {
    message.toggleAttribute("hidden", message.id !== id);
  }
}

export function download(name: string, content: Blob) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  // A phone may ask where to save it before it reads the content.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
