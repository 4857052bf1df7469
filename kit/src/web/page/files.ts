// Opens a scene, a recording or a class's table, and saves a recording.

import { within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function saveFile(shell: Shell, name: string, content: BlobPart) {
  // With a type that it knows, a phone would change the name's ending.
  shell.save(name, new Blob([content], { type: "application/octet-stream" }));
}

export function watchFiles(shell: Shell) {
  const { app } = shell;

  function open(file: File) {
    const reader = new FileReader();
    reader.onload = () => {
      shell.act(() => app.open_file(file.name, new Uint8Array(reader.result as ArrayBuffer)));
      // A table's marks begin under the button, once the next frame has shown them.
      requestAnimationFrame(() => document.querySelector("[data-kind=teacher] #files")?.scrollIntoView());
    };
    reader.onerror = () => shell.act(() => app.report_unreadable(file.name));
    // The size is checked first, so that a huge file is never read.
    shell.act(() => app.check_size(file.name, file.size) && reader.readAsArrayBuffer(file));
  }

  addEventListener("change", (event) => {
    const chooser = within<HTMLInputElement>(event, "[type=file]");
    const file = chooser?.files?.[0];
    if (chooser && file) {
      open(file);
      // Otherwise the same file could not be chosen again.
      chooser.value = "";
    }
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      open(file);
    }
  });

  addEventListener("click", (event) => {
    if (within(event, "#save-recording")) {
      shell.act(() => saveFile(shell, "segitiga-recording.toml", app.recording()));
    }
  });
}
