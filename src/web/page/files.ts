// Opens a scene or a recording, and saves a recording or a worksheet.

import { within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchFiles(shell: Shell) {
  const { app } = shell;

  function save(name: string, text: string | undefined) {
    if (text !== undefined) {
      // With a type that it knows, a phone would change the name's ending.
      shell.save(`segitiga-${name}`, new Blob([text], { type: "application/octet-stream" }));
    }
  }

  function open(file: File) {
    // It decodes by the byte-order mark, if there is one, as the desktop program does.
    const reader = new FileReader();
    reader.onload = () => shell.act(() => app.open(file.name, reader.result as string));
    reader.onerror = () => shell.act(() => app.report_unreadable(file.name));
    // The size comes first, so that a huge file is never read.
    shell.act(() => app.check_size(file.name, file.size) && reader.readAsText(file));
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
      shell.act(() => save("recording.toml", app.recording()));
    }
  });

  // The browser has already checked the form's numbers. Each button's value is a file's name.
  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const number = (name: string) => Number(form.get(name));
    const name = (event.submitter as HTMLButtonElement).value;
    shell.act(() => {
      const text = app.worksheet(name, number("problems"), number("versions"), number("seed"));
      save(`${number("seed")}-${name}`, text);
    });
  });
}
