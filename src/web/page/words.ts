// Puts the HTML that Rust writes into the document. Elements are changed in place, so that the
// focus, a selection and a slider in the hand all outlast a frame.

import morphdom from "morphdom";
import type { App, Part } from "#segitiga";
import { element } from "./dom.ts";

/** How long a verdict must stay the same before a screen reader says it, in milliseconds. */
const SETTLING_TIME = 400;
let settling = 0;

export function showWords(app: App) {
  const focused = document.activeElement;
  const isRunning = app.still_for() === 0;
  const parts = app.changed_parts();
  if (parts.length === 0) {
    return;
  }

  for (const part of parts) {
    patch(part, isRunning);
    if (part.id === "verdict") {
      announceWhenSettled();
    } else if (part.id === "title") {
      document.title = `${element("title").textContent} · Segitiga`;
    }
    part.free();
  }
  const root = document.documentElement;
  if (root.lang !== app.lang || root.dataset.screen !== app.screen) {
    root.lang = app.lang;
    root.dataset.screen = app.screen;
  }

  // An element that has been moved has lost the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  const help = element("help") as HTMLDialogElement;
  if (help.hasChildNodes() && !help.open) {
    help.showModal();
    // It would otherwise open at its first control, which is at its end.
    help.focus();
    help.scrollTop = 0;
  } else if (!help.hasChildNodes()) {
    help.close();
  }
}

function patch({ id, child, html }: Part, isRunning: boolean) {
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  const isWhole = child === undefined;
  const from = isWhole ? element(id) : element(id).children[child];
  const to = isWhole ? wanted : wanted.firstElementChild;
  morphdom(from as Element, to as Element, {
    childrenOnly: isWhole,
    getNodeKey: (node) => (node instanceof HTMLElement ? node.dataset.id : undefined),
    onBeforeElUpdated(now, next) {
      if (now === document.activeElement && now instanceof HTMLInputElement && now.type === "text") {
        // Text must not change under the hand that types it.
        if (isRunning || now.value !== now.defaultValue) {
          const typed = now.value;
          (next as HTMLInputElement).value = typed;
          // Until its value has been set, a field follows its attribute, and that ends a selection.
          now.value = typed;
        }
      }
      return true;
    },
  });
}

/** A drag changes the verdict's numbers in every frame, which is too often to listen to. */
function announceWhenSettled() {
  const verdict = element("verdict");
  verdict.ariaBusy = "true";
  clearTimeout(settling);
  settling = window.setTimeout(() => {
    verdict.ariaBusy = "false";
  }, SETTLING_TIME);
}
