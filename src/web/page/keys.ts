// Passes keys to Rust, but never one that belongs to the browser or to a control.

import { canvas, dropFocus, within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchKeys(shell: Shell) {
  const { app } = shell;
  // After a click on a button, Space must still fire. After Tab, it must press the button.
  let hasClicked = false;
  addEventListener("pointerdown", () => {
    hasClicked = true;
  });

  function isForControl(event: KeyboardEvent): boolean {
    if (within(event, "select, [type=text], [type=number]")) {
      return true;
    }
    const isForMoving = /^( |Arrow.*)$/.test(event.key);
    if (within(event, "dialog, [type=range]")) {
      return isForMoving || event.key.startsWith("Page");
    }
    return isForMoving && !hasClicked && within(event, "button, input, summary") !== null;
  }

  // On the document, so that it comes before the listeners of controls.ts.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") {
      hasClicked = false;
    }
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) {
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
