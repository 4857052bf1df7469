// The teacher's screen: its form, the sets that the browser stores, and the list of scores.

import type { Download } from "#segitiga";
import { element, within } from "./dom.ts";
import { saveFile } from "./files.ts";
import { Stores } from "./memory.ts";
import type { Shell } from "./shell.ts";

/** All tabs share the sets, but each has a form of its own. */
const SETS = "sets";
const FORM = "worksheet";
/** Page Up and Page Down scroll by this share of the view, so that a row or two stays in sight. */
const PAGE_SHARE = 0.85;

export function watchTeacher(shell: Shell) {
  const { app } = shell;
  const stores = new Stores();
  const loadSets = () => app.load_sets(stores.read(SETS, false));

  /** The sets are read first, so that none which another tab has just made is written over. */
  function changeForm(change: () => void) {
    shell.act(() => {
      loadSets();
      change();
      const [sets, form] = [app.sets_to_store(), app.sheet_form_to_store()];
      if (sets !== undefined) {
        stores.write(SETS, false, sets);
        loadSets();
      }
      if (form !== undefined) {
        stores.write(FORM, true, form);
      }
    });
  }

  function save(file: Download | undefined) {
    if (file) {
      saveFile(shell, file.name, file.bytes as BlobPart);
      file.free();
    }
  }

  app.load_sheet_form(stores.read(FORM, true));
  loadSets();
  addEventListener("storage", ({ key }) => key?.endsWith(SETS) && shell.act(loadSets));

  addEventListener("input", (event) => {
    const field = within<HTMLInputElement>(event, "#sheets [name]");
    if (field) {
      const value = field.type === "checkbox" ? String(field.checked) : field.value;
      changeForm(() => app.set_sheet_field(field.name, value));
    }
    const menu = within<HTMLSelectElement>(event, "#marks select");
    if (menu) {
      shell.act(() => app.choose_scores(menu.selectedIndex));
    }
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    changeForm(() => save(app.file_of_set((event.submitter as HTMLButtonElement).value)));
  });

  addEventListener("click", (event) => {
    const button = within<HTMLButtonElement>(event, "#sheets button, #marks button");
    if (button?.id === "new-set") {
      changeForm(() => app.start_new_set());
    } else if (button?.id === "forget-set") {
      // The second click of a double click would ask about the next set.
      const code = button.value;
      if (event.detail < 2 && confirm(button.dataset.question)) {
        changeForm(() => app.forget_set(code));
      }
    } else if (button?.dataset.set) {
      changeForm(() => app.choose_set(Number(button.dataset.set)));
    } else if (button?.matches(".save")) {
      shell.act(() => save(app.file_of_marks(button.value)));
    }
  });

  // On the other screens these keys turn a lesson's pages, so this listener comes before keys.ts.
  addEventListener("keydown", scrollByPage, { capture: true });
}

function scrollByPage(event: KeyboardEvent) {
  const isForTeacher = document.documentElement.dataset.kind === "teacher" && !within(event, "dialog");
  if (isForTeacher && event.key?.startsWith("Page") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    event.stopPropagation();
    const pane = element("pane");
    pane.scrollBy(0, (event.key === "PageUp" ? -PAGE_SHARE : PAGE_SHARE) * pane.clientHeight);
  }
}
