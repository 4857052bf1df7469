// Gets the page ready for paper, which is white. The layout is in print.css.

import { canvas } from "./dom.ts";
import type { Shell } from "./shell.ts";
import { showWords } from "./words.ts";

export function watchPrinting(shell: Shell) {
  const { app } = shell;
  // A browser may print the frame that a WebGL canvas last showed, and not the one just drawn.
  const copy = document.createElement("canvas");
  copy.id = "printed-picture";

  // The browser prints before the next frame, so the words and the picture are updated here.
  addEventListener("beforeprint", () => {
    shell.act(() => {
      app.set_printing(true);
      showWords(app, performance.now(), true);
      shell.paint();
      copy.width = canvas.width;
      copy.height = canvas.height;
      copy.getContext("2d")?.drawImage(canvas, 0, 0);
      canvas.before(copy);
    });
  });

  addEventListener("afterprint", () => {
    copy.remove();
    shell.act(() => app.set_printing(false));
  });
}
