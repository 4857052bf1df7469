// Tells Rust when a control is used. `data-control` is the control's id in the page's data, and
// Rust knows its command, so nothing here knows any control by name.

import { element, within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchControls(shell: Shell) {
  const { app } = shell;

  function operate(control: HTMLElement, value: string) {
    shell.act(() => app.operate(control.dataset.control ?? "", value));
  }

  addEventListener("click", (event) => {
    const button = within(event, "button[data-control]");
    if (button?.matches(".trigger")) {
      // A screen reader clicks with no pointer, and so cannot hold.
      if (event.detail === 0) {
        operate(button, "down");
        operate(button, "up");
      }
    } else if (button) {
      operate(button, "");
    } else if (within(event, "#dismiss")) {
      shell.act(() => app.dismiss_problems());
    }
  });

  addEventListener("input", (event) => {
    const slider = within<HTMLInputElement>(event, "[type=range][data-control]");
    if (slider?.matches(":active")) {
      shell.glide(() => app.operate(slider.dataset.control ?? "", slider.value));
    } else if (slider) {
      operate(slider, slider.value);
    }
  });

  function enter(field: HTMLInputElement) {
    // It may now be written over.
    field.defaultValue = field.value;
    operate(field, field.value);
  }

  addEventListener("change", (event) => {
    const control = within<HTMLInputElement>(event, "[data-control]:not([type=range])");
    if (control && control.type !== "text") {
      operate(control, control.value);
    } else if (control && control.value !== control.defaultValue) {
      enter(control);
    }
  });

  // The browser sees no change in a field that has kept its text while its number moved on.
  addEventListener("keydown", (event) => {
    const field = within<HTMLInputElement>(event, "[type=text][data-control]");
    if (field && event.key === "Enter") {
      enter(field);
    }
  });

  // While a field had the focus, its number may have moved on.
  addEventListener("focusout", (event) => {
    const field = within<HTMLInputElement>(event, "[type=text][data-control]");
    if (field && document.hasFocus()) {
      field.value = field.defaultValue;
    }
  });

  watchTriggers(operate);
  element("help").addEventListener("close", () => shell.act(() => app.close_help()));
}

/** A trigger acts for as long as a finger, the mouse or a key holds it down. */
function watchTriggers(operate: (control: HTMLElement, value: string) => void) {
  function hold(trigger: HTMLElement, endings: string[]) {
    const held = new AbortController();
    function release() {
      held.abort();
      operate(trigger, "up");
    }
    for (const ending of endings) {
      trigger.addEventListener(ending, release, { signal: held.signal });
    }
    operate(trigger, "down");
  }

  addEventListener("pointerdown", (event) => {
    const trigger = within(event, ".trigger");
    if (trigger) {
      trigger.setPointerCapture(event.pointerId);
      hold(trigger, ["pointerup", "pointercancel"]);
    }
  });
  addEventListener("keydown", (event) => {
    const trigger = within(event, ".trigger");
    if (trigger && !event.defaultPrevented && (event.key === " " || event.key === "Enter")) {
      event.preventDefault();
      if (!event.repeat) {
        hold(trigger, ["keyup", "blur"]);
      }
    }
  });
  // A long press would open a menu.
  addEventListener("contextmenu", (event) => {
    if (within(event, ".trigger")) {
      event.preventDefault();
    }
  });
}
