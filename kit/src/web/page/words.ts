// Puts the HTML that Rust writes into the document. Elements are changed in place, so that the
// focus, a selection and a slider that is being dragged all outlast a frame.

import morphdom from "morphdom";
import type { App, Patch } from "#segitiga";
import { element } from "./dom.ts";
import { isInHand } from "./sliders.ts";

/** The milliseconds between updates of the words, which cost more than the picture does. */
const INTERVAL = 100;
/** A slow phone leaves the rest of the words for the next frame after this many milliseconds. */
const TIME_IN_A_FRAME = 3;
/** How long a verdict must stay the same before a screen reader says it, in milliseconds. */
const SETTLING_TIME = 400;

let settling = 0;
let dueAt = 0;
/** Changes that are not in the document yet. Each builds on those before it. */
const waiting: Patch[] = [];

/**
 * Brings the words up to date: at once if that is urgent, and otherwise as time allows.
 * Returns whether they show the app as it is now.
 */
export function showWords(app: App, time: number, isUrgent: boolean): boolean {
  const deadline = performance.now() + TIME_IN_A_FRAME;
  const hasTime = () => isUrgent || performance.now() < deadline;
  const isDue = isUrgent || (waiting.length === 0 && time >= dueAt);
  if (isDue) {
    dueAt = time + INTERVAL;
    waiting.push(...app.changed_parts());
  }
  if (waiting.length > 0 && (!isDue || hasTime())) {
    showWaiting(app, hasTime);
  }
  return isDue && waiting.length === 0;
}

function showWaiting(app: App, hasTime: () => boolean) {
  const focused = document.activeElement;
  const selected = isAllSelected(focused) ? (focused as HTMLInputElement) : undefined;
  const holds = (field: HTMLInputElement) => app.is_typing() || ("runsOn" in field.dataset && app.still_for() === 0);
  do {
    const part = waiting.shift() as Patch;
    patch(part, holds);
    if (part.id === "verdict") {
      announceWhenSettled();
    } else if (part.id === "title") {
      document.title = `${element("title").textContent} · Segitiga`;
    }
    part.free();
  } while (waiting.length > 0 && hasTime());

  const root = document.documentElement;
  const [screen, kind, beside] = app.layout.split(" ");
  if (root.lang !== app.lang || `${root.dataset.screen} ${root.dataset.kind} ${root.dataset.beside}` !== app.layout) {
    root.lang = app.lang;
    root.dataset.screen = screen;
    root.dataset.kind = kind;
    root.dataset.beside = beside;
  }

  // A new number ends the selection, and what is typed next would be added to it.
  if (selected && selected === document.activeElement && !isAllSelected(selected)) {
    selected.select();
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

function isAllSelected(field: Element | null): boolean {
  return field instanceof HTMLInputElement && field.selectionStart === 0 && field.selectionEnd === field.value.length;
}

/** `holds` says whether the field that has the focus must keep its text. */
function patch({ id, child, html }: Patch, holds: (field: HTMLInputElement) => boolean) {
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  const isWhole = child === undefined;
  const from = isWhole ? element(id) : element(id).children[child];
  const to = isWhole ? wanted : wanted.firstElementChild;
  morphdom(from as Element, to as Element, {
    childrenOnly: isWhole,
    getNodeKey: (node) => (node instanceof HTMLElement ? node.dataset.id : undefined),
    onBeforeElUpdated(now, next) {
      // A control holds more than its HTML, so only words can be passed over.
      if (now.isEqualNode(next) && !now.closest(".controls") && !now.querySelector(".controls")) {
        return false;
      }
      // The words may lag, but they must not pull a slider back. The worksheet's numbers are the form's own.
      if (now instanceof HTMLInputElement && (isInHand(now) || now.type === "number")) {
        (next as HTMLInputElement).value = now.value;
      }
      if (now === document.activeElement && now instanceof HTMLInputElement && now.type === "text") {
        // A field's text must not change while it is being typed.
        if (holds(now)) {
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
