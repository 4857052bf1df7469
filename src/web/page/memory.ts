// The language and the theme follow the system until someone chooses. The browser then remembers
// the choice, and the goals that have been met.

import type { App } from "#segitiga";
import type { Shell } from "./shell.ts";

const SETTINGS = ["lang", "theme"] as const;
type Setting = (typeof SETTINGS)[number];

export class Memory {
  private readonly app: App;
  /** The settings that a person or a link has chosen. */
  private readonly chosen = new Set<Setting>();
  /** As they last were, so that a change can be noticed. */
  private readonly last = { lang: "", theme: "", goals: "" };

  constructor(shell: Shell) {
    this.app = shell.app;
    const light = matchMedia("(prefers-color-scheme: light)");
    const followSystem = () => {
      const lang = navigator.languages.find((tag) => /^(en|id|in)\b/i.test(tag)) ?? "en";
      const system = { lang, theme: light.matches ? "light" : "dark" };
      for (const setting of SETTINGS.filter((setting) => !this.chosen.has(setting))) {
        this.set(setting, system[setting]);
      }
    };
    for (const setting of SETTINGS) {
      const value = recall(setting);
      if (value) {
        this.set(setting, value);
        this.chosen.add(setting);
      }
    }
    followSystem();
    light.addEventListener("change", () => shell.act(followSystem));

    this.app.meet_goals(recall("goals"));
    shell.afterFrame.push(() => this.rememberChanges());
  }

  /** Follows a link. Its language and theme hold for this visit only. */
  follow(fragment: string) {
    this.app.follow(fragment);
    const keys = new URLSearchParams(fragment.slice(1).toLowerCase());
    for (const setting of SETTINGS.filter((setting) => keys.has(setting))) {
      this.chosen.add(setting);
      this.last[setting] = this.app[setting];
    }
  }

  /** Follows a link of this visit's own history, which must not undo a later choice. */
  goBackTo(fragment: string) {
    this.app.follow(fragment);
    for (const setting of SETTINGS) {
      this.set(setting, this.last[setting]);
    }
  }

  /** The end of a link. What nobody chose is left to the system of whoever opens it. */
  choices(): string {
    const chosen = SETTINGS.filter((setting) => this.chosen.has(setting));
    return chosen.map((setting) => `&${setting}=${this.app[setting]}`).join("");
  }

  private set(setting: Setting, value: string) {
    this.app[setting] = value;
    this.last[setting] = this.app[setting];
  }

  private rememberChanges() {
    for (const setting of SETTINGS) {
      if (this.app[setting] !== this.last[setting]) {
        this.last[setting] = this.app[setting];
        this.chosen.add(setting);
        store(setting, this.app[setting]);
      }
    }
    if (this.app.goals_met() !== this.last.goals) {
      // Another tab may have met others.
      this.app.meet_goals(recall("goals"));
      this.last.goals = this.app.goals_met();
      store("goals", this.last.goals);
    }
  }
}

// A browser may forbid storage. The page then works, and forgets.

function recall(key: string): string {
  try {
    return localStorage.getItem(`segitiga.${key}`) ?? "";
  } catch {
    return "";
  }
}

function store(key: string, value: string) {
  try {
    localStorage.setItem(`segitiga.${key}`, value);
  } catch {}
}
