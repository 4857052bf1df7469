// The browser's two stores. What goes in them is Rust's business: see screens/memory.rs.
// A store may be forbidden or full. The page then says so, and the address still holds the figure.

export class Stores {
  read(key: string, isOwn: boolean): string {
    try {
      return store(isOwn).getItem(`segitiga.${key}`) ?? "";
    } catch {
      return "";
    }
  }

  /** Returns whether the browser took the text. */
  write(key: string, isOwn: boolean, text: string): boolean {
    try {
      // After a reload the tab's own store wins over the address, so a failed write must leave it empty.
      if (isOwn) {
        store(isOwn).removeItem(`segitiga.${key}`);
      }
      store(isOwn).setItem(`segitiga.${key}`, text);
      return true;
    } catch {
      return false;
    }
  }
}

function store(isOwn: boolean): Storage {
  return isOwn ? sessionStorage : localStorage;
}
