// The browser's two stores. What goes in them is Rust's business: see screens/memory.rs.
// A store may be forbidden or full. The page then works, and the address still holds the figure.

export class Stores {
  read(key: string, isOwn: boolean): string {
    try {
      return store(isOwn).getItem(`segitiga.${key}`) ?? "";
    } catch {
      return "";
    }
  }

  write(key: string, isOwn: boolean, text: string) {
    try {
      // After a reload the tab's own is believed before the address, so it must never be out of date.
      if (isOwn) {
        store(isOwn).removeItem(`segitiga.${key}`);
      }
      store(isOwn).setItem(`segitiga.${key}`, text);
    } catch {}
  }
}

function store(isOwn: boolean): Storage {
  return isOwn ? sessionStorage : localStorage;
}
