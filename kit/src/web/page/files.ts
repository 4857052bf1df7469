// Opens a scene, a recording or a class's table, and saves a recording or a teacher's file.

import { element, within } from "./dom.ts";
import type { Shell } from "./shell.ts";

export function watchFiles(shell: Shell) {
  const { app } = shell;

  function save(name: string, content: BlobPart) {
    // With a type that it knows, a phone would change the name's ending.
    shell.save(name, new Blob([content], { type: "application/octet-stream" }));
  }

  function saveForTeacher(what: string) {
    shell.act(() => {
      const file = app.teachers_file(what);
      if (file) {
        save(file.name, file.bytes as BlobPart);
        file.free();
      }
    });
  }

  function open(file: File) {
    const reader = new FileReader();
    reader.onload = () => {
      const content = reader.result as string | ArrayBuffer;
      if (typeof content === "string") {
        return shell.act(() => app.open(file.name, content));
      }
      shell.act(() => app.open_table(file.name, new Uint8Array(content)));
      // The marks begin under the button, once the next frame has shown them.
      requestAnimationFrame(() => element("files").scrollIntoView());
    };
    // A table must go back in the bytes that it came in. Text is decoded by its byte-order mark.
    const read = () => (app.is_table(file.name) ? reader.readAsArrayBuffer(file) : reader.readAsText(file));
    reader.onerror = () => shell.act(() => app.report_unreadable(file.name));
    // The size comes first, so that a huge file is never read.
    shell.act(() => app.check_size(file.name, file.size) && read());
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
      shell.act(() => save("segitiga-recording.toml", app.recording()));
    }
    const button = within<HTMLButtonElement>(event, "button.save");
    if (button) {
      saveForTeacher(button.value);
    }
  });

  addEventListener("input", (event) => {
    const field = within<HTMLInputElement>(event, "#sheets [name], #marks [name]");
    if (field) {
      const value = field.type === "checkbox" ? String(field.checked) : field.value;
      shell.act(() => app.set_teachers_field(field.name, value));
    }
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    saveForTeacher((event.submitter as HTMLButtonElement).value);
  });
}
