// The mouse, a pen and fingers on the picture.

import { Button } from "#segitiga";
import { canvas, dropFocus, isEmbedded } from "./dom.ts";
import type { Shell } from "./shell.ts";

type Place = [number, number];

/** How far the wheel turns to double the size, in pixels. */
const WHEEL_PER_DOUBLING = 400;

export function watchPointers(shell: Shell) {
  const { app } = shell;
  /** The pointers that are down, by their ids. One drags, and two pinch. */
  const down = new Map<number, Place>();

  canvas.addEventListener("pointerdown", (event) => {
    const button = buttonOf(event);
    if (button === undefined) {
      return;
    }
    canvas.setPointerCapture(event.pointerId);
    // The keys go to the picture from now on, but only Tab gives it a focus ring.
    event.preventDefault();
    window.focus();
    dropFocus();
    const place = shell.place(event);
    down.set(event.pointerId, place);
    shell.act(() => {
      app.shift(event.shiftKey);
      if (down.size === 1) {
        app.press(...place, button);
      } else {
        // A zoom of any size ends the first finger's drag.
        app.zoom(1, ...place);
      }
    });
  });

  // The site round an embedded figure scrolls under a finger, unless that has landed on a handle.
  canvas.addEventListener(
    "touchstart",
    (event) => shell.guard(() => isEmbedded() && app.is_dragging() && event.cancelable && event.preventDefault()),
    { passive: false },
  );

  canvas.addEventListener("pointermove", (event) => {
    const before = down.get(event.pointerId);
    const place = shell.place(event);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (before) {
      down.set(event.pointerId, place);
    }
    shell.glide(() => {
      app.shift(event.shiftKey);
      if (before && other) {
        const middle: Place = [(place[0] + other[0]) / 2, (place[1] + other[1]) / 2];
        app.pan((place[0] - before[0]) / 2, (place[1] - before[1]) / 2);
        app.zoom(distance(place, other) / distance(before, other), ...middle);
      } else {
        app.move_to(...place);
      }
    });
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(ending, (event) => {
      if (down.delete(event.pointerId)) {
        shell.act(() => {
          // The browser has taken this pointer for a gesture of its own, so it was no tap.
          if (ending === "pointercancel") {
            app.pan(0, 0);
          }
          app.lift();
        });
      }
    });
  }
  canvas.addEventListener("pointerleave", () => shell.act(() => app.leave()));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // While the whole page is zoomed in, a pinch is the browser's, or the picture could fill the screen for good.
  window.visualViewport?.addEventListener("resize", () => {
    canvas.style.touchAction = (visualViewport?.scale ?? 1) > 1.05 ? "pinch-zoom" : "";
  });

  canvas.addEventListener("wheel", (event) => {
    // With Ctrl, the wheel zooms the whole page. Over an embedded figure, it scrolls the site round it.
    if (!event.ctrlKey && !event.metaKey && !isEmbedded()) {
      event.preventDefault();
      const factor = 2 ** (-Math.max(-200, Math.min(event.deltaY, 200)) / WHEEL_PER_DOUBLING);
      shell.act(() => app.zoom(factor, ...shell.place(event)));
    }
  });
}

function buttonOf(event: PointerEvent): Button | undefined {
  if (event.pointerType === "touch") {
    return Button.Finger;
  }
  return { 0: Button.Left, 2: Button.Right }[event.button];
}

/** The distance between two fingers. It is at least 1, so that it can be divided by. */
function distance(from: Place, to: Place): number {
  return Math.max(1, Math.hypot(to[0] - from[0], to[1] - from[1]));
}
