// Passes keys to Rust, but never one that belongs to the browser, to a control or to a site round the page.

import { canvas, dropFocus, isEmbedded, within } from "./dom.ts";
import type { Shell } from "./shell.ts";

/** How the person last moved the focus. After a click on a button, Space must still fire. After Tab, it must press the button. */
let wayAround: "pointer" | "tab" | undefined;

export function isUsingTab(): boolean {
  return wayAround === "tab";
}

function isForControl(event: KeyboardEvent): boolean {
  const isForMoving = /^( |Arrow.*)$/.test(event.key);
  if (within(event, "dialog")) {
    return isForMoving || event.key.startsWith("Page");
  }
  // A clicker turns the page, whatever has the focus.
  if (event.key?.startsWith("Page")) {
    return false;
  }
  if (within(event, "[type=text], [type=number]")) {
    return true;
  }
  if (within(event, "select, [type=range]")) {
    return isForMoving || (isUsingTab() && within(event, "select") !== null);
  }
  return isForMoving && wayAround !== "pointer" && within(event, "button, input") !== null;
}

/** Round an embedded figure, the keys are for reading the site. Only Tab gives the figure the focus. */
function isForSite(event: KeyboardEvent): boolean {
  return isEmbedded() && event.target !== canvas;
}

export function watchKeys(shell: Shell) {
  const { app } = shell;
  addEventListener("pointerdown", () => {
    wayAround = "pointer";
  });

  // Chromium does not scroll a site for a Space that is pressed in one of its frames.
  addEventListener("pointerup", () => {
    if (isEmbedded()) {
      dropFocus();
      parent.focus();
    }
  });

  function shortcut(event: KeyboardEvent) {
    // In the middle of a number, Undo is the field's own.
    const isTheFields = app.is_typing() || within(event, "[type=number]") !== null;
    if (!isTheFields && app.press_shortcut(event.key ?? "", event.code ?? "", event.shiftKey)) {
      event.preventDefault();
    }
  }

  // On the document, so that it comes before the listeners of controls.ts.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") {
      wayAround = "tab";
    }
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      shell.act(() => shortcut(event));
    }
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event) || isForSite(event)) {
      return;
    }
    shell.act(() => {
      app.shift(event.shiftKey);
      // A browser that fills in a form sends an event with no key.
      if (app.press_key(event.key ?? "", event.code ?? "", event.repeat)) {
        event.preventDefault();
        if (event.key === " " && event.target !== canvas) {
          // Otherwise a button that was clicked is pressed again when Space comes up.
          dropFocus();
        }
      }
    });
  });

  document.addEventListener("keyup", (event) => {
    shell.act(() => {
      app.shift(event.shiftKey);
      app.release_key(event.code ?? "");
    });
  });

  // Another window will get the releases.
  addEventListener("blur", () => shell.act(() => app.release_all()));
}
