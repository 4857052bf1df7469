// Keeps the address and the screen the same, both ways, and shares the address.

import { Notice } from "#segitiga";
import { element, within } from "./dom.ts";
import type { Memory } from "./memory.ts";
import type { Shell } from "./shell.ts";

/** Browsers refuse to change the address in every frame. In milliseconds. */
const REST = 300;
/** Marks the entries of the history that the page wrote itself. */
const OURS = "segitiga";

export function watchAddress(shell: Shell, memory: Memory) {
  const { app } = shell;
  /** The lesson or scene of the history's present entry, and its fragment as of the last frame. */
  let screen = "";
  let fragment = "";
  let isResting = false;

  function write(how: "pushState" | "replaceState"): boolean {
    try {
      history[how](OURS, "", fragment);
      return true;
    } catch {
      // A preview inside another program may have no history.
      return false;
    }
  }

  function catchUp() {
    if (!isResting && location.hash !== fragment && write("replaceState")) {
      isResting = true;
      setTimeout(() => {
        isResting = false;
        catchUp();
      }, REST);
    }
  }

  function takeNote() {
    screen = app.link_screen();
    fragment = `#${app.link()}${memory.choices()}`;
  }

  function scrollToTop() {
    element("pane").scrollTop = 0;
    element("text").scrollTop = 0;
  }

  memory.follow(location.hash);
  takeNote();

  addEventListener("popstate", (event) => {
    shell.act(() => {
      if (event.state === OURS) {
        memory.goBackTo(location.hash);
      } else {
        memory.follow(location.hash);
      }
      takeNote();
      scrollToTop();
    });
  });

  shell.afterFrame.push(() => {
    if (app.link_screen() === screen) {
      takeNote();
      catchUp();
    } else {
      // Back must find the screen that is being left as it last was.
      write("replaceState");
      takeNote();
      write("pushState");
      scrollToTop();
    }
  });

  addEventListener("click", async (event) => {
    if (within(event, "#share")) {
      const notice = await share(new URL(fragment, location.href).href);
      if (notice !== undefined) {
        shell.act(() => app.notify(notice));
      }
    }
  });
}

async function share(url: string): Promise<Notice | undefined> {
  const isOnTheWeb = url.startsWith("http");
  try {
    if (isOnTheWeb && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ title: document.title, url });
      return undefined;
    }
    await navigator.clipboard.writeText(url);
    return isOnTheWeb ? Notice.Copied : Notice.CopiedFromFile;
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    return wasCancelled ? undefined : Notice.NotCopied;
  }
}
