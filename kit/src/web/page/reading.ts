// Keeps the reader's place: new words start at their top, and a reply comes into view.

import { element } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchReading(shell: Shell) {
  const { app } = shell;
  let place: string | undefined;
  let replies = "";

  shell.afterChange.push((isUrgent) => {
    if (!isUrgent) {
      return;
    }
    const found = [...element("panel").querySelectorAll(".reply, .feedback:not(.right)")];
    const before = { place, replies };
    place = app.reading_place;
    replies = found.map(keyOf).join();
    if (place !== before.place) {
      element("pane").scrollTop = 0;
      element("text").scrollTop = 0;
      // The button that was pressed now belongs to other words, which a screen reader must start on.
      if (before.place !== undefined && document.activeElement?.matches("#panel button, body")) {
        element("title").focus({ preventScroll: true });
      }
    } else if (replies !== before.replies && found.some((reply) => !before.replies.includes(keyOf(reply)))) {
      // What follows a reply is the way on. The first reply and its field matter most, so they come last.
      const last = found[found.length - 1];
      if (last?.nextElementSibling?.matches(".working") && !before.replies.endsWith(last.textContent ?? "")) {
        return last.scrollIntoView({ block: "start" });
      }
      const wayOn = last?.nextElementSibling?.matches(".controls") ? last.nextElementSibling : last;
      const field = element("panel").querySelector(`input[aria-describedby="${found[0]?.id}"]`);
      const givens = element("panel").firstElementChild as HTMLElement;
      element("pane").style.setProperty("--givens-height", `${givens.offsetHeight}px`);
      for (const wanted of [wayOn, found[0], field]) {
        wanted?.scrollIntoView({ block: "nearest" });
      }
    }
  });
}

/** Two fields may get the same words, and each is news. */
function keyOf(reply: Element): string {
  return `${reply.id}${reply.textContent}`;
}
