// A finger that lands on a slider may mean to slide it, or only to scroll the words.

import { within } from "./dom.ts";
import type { Shell } from "./shell.ts";

/** A finger has shown which way it is going after this many pixels. */
const SLIP = 8;

type Hold = {
  slider: HTMLInputElement;
  x: number;
  y: number;
  means: "unknown" | "slide" | "scroll";
  /** Where the browser put the slider while that was unknown. */
  wanted?: string;
};
let hold: Hold | undefined;

/** Whether a slider is being dragged. `:active` cannot tell, since a finger does not set it in every browser. */
export function isInHand(slider: Element): boolean {
  return hold?.slider === slider && hold.means === "slide";
}

export function watchSliders(shell: Shell) {
  const { app } = shell;

  function send(slider: HTMLInputElement, value: string) {
    const slide = () => app.operate(slider.dataset.control ?? "", value);
    if (isInHand(slider)) {
      shell.glide(slide);
    } else {
      shell.act(slide);
    }
  }

  addEventListener("pointerdown", (event) => {
    const slider = within<HTMLInputElement>(event, "[type=range]");
    const means = event.pointerType === "touch" ? "unknown" : "slide";
    hold = slider ? { slider, x: event.screenX, y: event.screenY, means } : undefined;
  });

  addEventListener("pointermove", (event) => {
    if (hold?.means === "unknown") {
      const [across, down] = [Math.abs(event.screenX - hold.x), Math.abs(event.screenY - hold.y)];
      if (Math.max(across, down) > SLIP) {
        hold.means = across > down ? "slide" : "scroll";
      }
    }
  });

  // The browser cancels a pointer when it starts to scroll.
  addEventListener("pointercancel", () => {
    if (hold?.means === "unknown") {
      hold.means = "scroll";
    }
  });

  function letGo() {
    const ended = hold;
    // A slider reports a touch just after that has ended.
    setTimeout(() => {
      if (ended && ended === hold) {
        hold = undefined;
        if (ended.means !== "scroll" && ended.wanted !== undefined) {
          send(ended.slider, ended.wanted);
        }
        // All of one slide is one step for Undo, and it ends here.
        shell.act(() => app.commit());
      }
    });
  }
  for (const ending of ["mouseup", "touchend", "touchcancel"]) {
    addEventListener(ending, letGo);
  }

  addEventListener("input", (event) => {
    const slider = within<HTMLInputElement>(event, "[type=range]");
    if (!slider) {
      return;
    }
    if (hold?.slider === slider) {
      hold.wanted = hold.means === "unknown" ? slider.value : undefined;
      if (hold.means !== "slide") {
        slider.value = slider.defaultValue;
        return;
      }
    }
    send(slider, slider.value);
  });
}
