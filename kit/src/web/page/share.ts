// Shares a link to what is on show.

import { Notice } from "#segitiga";
import { within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchShare(shell: Shell) {
  const { app } = shell;

  async function share(url: string) {
    const isOnTheWeb = url.startsWith("http");
    try {
      if (isOnTheWeb && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ title: document.title, url });
      } else {
        await navigator.clipboard.writeText(url);
        shell.act(() => app.notify(isOnTheWeb ? Notice.Copied : Notice.CopiedFromFile));
      }
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) {
        shell.act(() => app.show_link_to_copy(url.split("#")[0] ?? ""));
      }
    }
  }

  addEventListener("click", (event) => {
    if (within(event, "#share")) {
      shell.act(() => {
        const link = app.share();
        if (link === undefined) {
          app.notify(Notice.NoLinkToFile);
        } else {
          share(new URL(`#${link}`, location.href).href);
        }
      });
    }
    within<HTMLInputElement>(event, "#link input")?.select();
  });
}
