// Tells Rust when a control is used. `data-control` is the control's id in the page's data, and
// Rust knows its command, so nothing here knows any control by name.

import { element, within } from "./dom.ts";
import { isUsingTab } from "./keys.ts";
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
    } else if (within(event, ".dismiss")) {
      shell.act(() => app.dismiss());
    }
    // On a click rather than a change, so that the option which is chosen can be chosen again.
    const option = within<HTMLInputElement>(event, "[type=radio]");
    if (option) {
      operate(option, option.value);
    }
  });

  addEventListener("change", (event) => {
    const control = within<HTMLInputElement>(event, "select[data-control], [type=checkbox][data-control]");
    if (control) {
      operate(control, control.value);
    }
  });

  watchSecondFinger();
  watchFields(shell);
  watchTriggers(operate);
  element("help").addEventListener("close", () => shell.act(() => app.close_help()));
}

/** Once two fingers have been down together, a browser makes no click of either's tap. */
function watchSecondFinger() {
  const tapped = (event: Event) => within(event, "button:not(.trigger), [type=checkbox], [type=radio]");
  let hasCompany = false;
  addEventListener("pointerdown", (event) => {
    hasCompany = event.pointerType === "touch" && !event.isPrimary;
  });
  // A finger that scrolls or pinches is cancelled, and never comes here.
  addEventListener("pointerup", (event) => {
    const control = tapped(event);
    if (hasCompany && control?.contains(document.elementFromPoint(event.clientX, event.clientY))) {
      control.click();
    }
  });
  // In a browser that does make a click, that would be the second.
  addEventListener(
    "touchend",
    (event) => {
      if (hasCompany && tapped(event) && event.cancelable) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}

/** Rust hears of every letter, so it can enter a half-typed number wherever the person goes next. */
function watchFields(shell: Shell) {
  const { app } = shell;
  const fieldOf = (event: Event) => within<HTMLInputElement>(event, "[type=text][data-control]");

  addEventListener("input", (event) => {
    const field = fieldOf(event);
    if (field) {
      shell.act(() => app.type_in(field.dataset.control ?? "", field.value));
    }
  });

  addEventListener("keydown", (event) => {
    const field = fieldOf(event);
    if (field && event.key === "Enter") {
      shell.act(() => {
        const id = field.dataset.control ?? "";
        app.operate(id, field.value);
        // The keys go back to the picture, and a phone puts its keyboard away.
        if (!isUsingTab() && !app.has_refused(id)) {
          field.blur();
        }
      });
    } else if (field && event.key === "Escape") {
      shell.act(() => app.type_in(field.dataset.control ?? ""));
    }
  });

  addEventListener("focusout", (event) => {
    const field = fieldOf(event);
    // Someone who looks at another window for a moment has not finished.
    if (field && document.hasFocus()) {
      shell.act(() => app.commit());
    }
  });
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
