// Writes what is on show to the address, the history and the browser's memory. The address is read
// only when someone else's link arrives. An entry of the history holds only the name of its screen.

import { element } from "./dom.ts";
import { Stores } from "./memory.ts";
import type { Shell } from "./shell.ts";

/** The milliseconds between changes of address, since browsers refuse one in every frame. */
const REST = 300;
/**
 * How many changes in a row may skip that wait. A reload takes the address as it is when it begins,
 * and Chromium forgets that the entry is ours if the address changes after that.
 */
const BURST = 8;

/** The help has an entry of its own, so that Back closes it. */
type Entry = { screen: string; help: boolean };

function isOurs(state: unknown): state is Entry {
  return typeof (state as Entry | null)?.screen === "string";
}

/** A query that has one of these keys is a link. */
const LINK_KEYS = new RegExp(
  `^(${[
    "lesson|triangle|point|practice|learn|teacher|lang|theme|mute|hide-answers",
    "scene|outlines|explain|zoom|pause-on-hit|slow-motion|masking",
    "collision|tolerance|bullet-speed|acceleration|bullets|bonus-\\d+",
  ].join("|")})(=|\\W*$)`,
  "i",
);

/** People type `?` where a link has `#`. Sites add keys of their own there. */
function linkInAddress(): string {
  const pairs = location.search.slice(1).split("&");
  const isALink = pairs.some((pair) => LINK_KEYS.test(pair));
  const query = isALink ? pairs.filter((pair) => !/^(utm_|fbclid|gclid)/.test(pair)).join("&") : "";
  return location.hash.slice(1) || query;
}

export function watchAddress(shell: Shell) {
  const { app } = shell;
  const stores = new Stores();
  const onShow = (): Entry => ({ screen: app.screen, help: app.shows_help });
  const isAddressOld = () => location.hash !== `#${app.address()}`;
  /** The history's present entry. */
  let entry: Entry;
  let isOutOfDate = true;
  let isResting = false;
  let spareWrites = BURST;
  /** Whether the page itself is going back from the help's entry. */
  let isClosingHelp = false;

  function remember() {
    const hadFailed = app.has_storage_failed;
    app.remember(stores);
    // The warning needs a frame of its own.
    if (app.has_storage_failed && !hadFailed) {
      shell.act(() => {});
    }
  }

  function write(how: "pushState" | "replaceState") {
    entry = onShow();
    try {
      history[how](entry, "", `#${app.address()}`);
    } catch {
      // A preview inside another program may have no history.
    }
  }

  function catchUp(isUrgent = false) {
    if (isClosingHelp) {
      return;
    }
    const now = onShow();
    if (now.screen !== entry.screen) {
      write(entry.help ? "replaceState" : "pushState");
      scrollToTop();
    } else if (now.help && !entry.help) {
      write("pushState");
    } else if (entry.help && !now.help && history.state?.help) {
      isClosingHelp = true;
      history.back();
    } else if (entry.help && !now.help) {
      write("replaceState");
    } else if (isOutOfDate && !isResting) {
      isOutOfDate = false;
      isResting = true;
      if (isAddressOld()) {
        write("replaceState");
      }
      setTimeout(() => {
        isResting = false;
        spareWrites = isOutOfDate ? Math.max(spareWrites, 1) : BURST;
        shell.guard(() => {
          remember();
          catchUp();
        });
      }, REST);
    } else if (isUrgent && spareWrites > 0 && isAddressOld()) {
      spareWrites--;
      write("replaceState");
    }
  }

  /** Stores everything at once, because a phone may close a hidden tab with no further event. */
  function keepEverything() {
    shell.act(() => {
      app.commit();
      remember();
      write("replaceState");
    });
  }

  const light = matchMedia("(prefers-color-scheme: light)");
  const followSystem = () => app.follow_system([...navigator.languages], light.matches);
  followSystem();
  light.onchange = () => shell.act(followSystem);
  app.arrive(stores, linkInAddress(), isOurs(history.state));
  if (isOurs(history.state) && history.state.help) {
    app.go_to(app.screen, true);
  }
  write("replaceState");

  addEventListener("popstate", ({ state }) => {
    shell.act(() => {
      if (isClosingHelp) {
        isClosingHelp = false;
        entry = { screen: entry.screen, help: false };
        return;
      }
      const before = app.screen;
      if (isOurs(state)) {
        app.go_to(state.screen, state.help);
      } else {
        app.follow(linkInAddress());
      }
      write("replaceState");
      if (app.screen !== before) {
        scrollToTop();
      }
    });
  });
  addEventListener("pagehide", keepEverything);
  document.addEventListener("visibilitychange", () => document.hidden && keepEverything());

  // A game that only runs on changes none of these, so they cost it nothing.
  shell.afterChange.push((isUrgent) => {
    isOutOfDate = true;
    if (isUrgent) {
      remember();
    }
    catchUp(isUrgent);
  });
}

function scrollToTop() {
  element("pane").scrollTop = 0;
  element("text").scrollTop = 0;
}
