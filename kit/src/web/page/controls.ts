// Tells Rust when a control is used. `data-control` is the control's id in the page's data, and
// Rust knows its command, so nothing here knows any control by name.

import { element, within } from "./dom.ts";
import { isUsingTab } from "./keys.ts";
import type { Shell } from "./shell.ts";

/** Two taps that are closer than this are one double tap. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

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

  watchMarkedChoices();
  watchSecondFinger();
  ignoreDoubleTaps(shell);
  watchFields(shell);
  watchTriggers(operate);
  element("help").addEventListener("close", () => shell.act(() => app.close_help()));
}

/**
 * A browser chooses each option that the arrow keys pass. Where a choice is marked at once, they only move
 * the focus, and Space or Enter chooses.
 */
function watchMarkedChoices() {
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  function press(event: KeyboardEvent) {
    const option = within<HTMLInputElement>(event, "[data-marked-at-once] [type=radio]");
    const step = steps[event.key];
    const chooses = event.key === " " || event.key === "Enter";
    if (!option || !(step || chooses) || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (step) {
      const options = [...document.getElementsByName(option.name)];
      options[(options.indexOf(option) + step + options.length) % options.length]?.focus();
    } else {
      option.click();
    }
  }
  // It comes before the listener of keys.ts, which would give these keys to the figure.
  addEventListener("keydown", press, { capture: true });
}

/**
 * After a tap has turned the page, the second half of a double tap would land on the new page. It could skip
 * a step, or answer a question that nobody has read.
 */
function ignoreDoubleTaps(shell: Shell) {
  let first: { click: MouseEvent; place: string } | undefined;
  let isTouch = false;
  addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });

  function follows(earlier: MouseEvent, click: MouseEvent): boolean {
    // A browser counts a mouse's clicks, but not always a finger's. A key's click has a count of 0.
    const isSoon = click.timeStamp - earlier.timeStamp < DOUBLE_TAP.milliseconds;
    const isNear = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY) < DOUBLE_TAP.pixels;
    return isTouch ? click.detail > 0 && isSoon && isNear : click.detail === 2;
  }

  function look(click: MouseEvent) {
    const place = shell.app.reading_place;
    if (first && first.place !== place && follows(first.click, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      first = within(click, "#panel button") ? { click, place } : undefined;
    }
  }
  addEventListener("click", (click) => shell.guard(() => look(click)), { capture: true });
}

/** Clicks for a second finger, because a browser makes no click once two have been down together. */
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

/** Sends Rust every letter, so that it can enter a half-typed number wherever the person goes next. */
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
      // Otherwise the same key would press the button that gets the focus.
      event.preventDefault();
      shell.act(() => {
        const id = field.dataset.control ?? "";
        app.operate(id, field.value);
        if (field.enterKeyHint === "next") {
          controlAfter(field)?.focus();
        } else if (!isUsingTab() && !app.has_refused(id)) {
          // The keys go back to the picture, and a phone puts its keyboard away.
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

/** The next part of a question, or after the last part its Check button. */
function controlAfter(field: HTMLElement): HTMLElement | undefined {
  const controls = [...element("panel").querySelectorAll<HTMLElement>("[type=text], [type=radio], button")];
  return controls[controls.indexOf(field) + 1];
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
