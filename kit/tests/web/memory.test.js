// What the browser stores. Its format is tested in Rust, in src/screens/tests/sessions.rs.

import { readFileSync } from "node:fs";
import {
  button,
  coordinates,
  enter,
  expect,
  field,
  goToLesson,
  KIT,
  nextFrames,
  open,
  PAGE,
  reload,
  test,
} from "./helpers.js";

const goalsMet = (page) => page.getByRole("img", { name: /^(Done|Tercapai)$/ });

/** Puts these in the store that all tabs share, as an earlier visit would have. */
async function store(page, items) {
  await open(page);
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, items);
}

test("a goal is remembered, and a link meets none", async ({ page }) => {
  await open(page, "lesson=area&triangle=0,0,4,0,0,3&point=2,0&tolerance=0.5&view=1");
  await expect(goalsMet(page)).toHaveCount(0);
  await enter(page, "P x", "1");
  await expect(goalsMet(page)).toHaveCount(1);
  expect(await page.evaluate(() => localStorage["segitiga.memory"])).toMatch(/^version 2$[\s\S]*^goals area-0$/m);
  await open(page, "lesson=area");
  await expect(goalsMet(page)).toHaveCount(1);
});

test("the goals, language and theme that version 1 stored still count", async ({ page }) => {
  await store(page, { "segitiga.goals": "area-1,area-2", "segitiga.lang": "id", "segitiga.theme": "light" });
  await open(page, "lesson=area");
  await expect(goalsMet(page)).toHaveCount(2);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await button(page, "English").click();
  await open(page, "lesson=area");
  await expect(button(page, "Share")).toBeVisible();
  await expect(goalsMet(page)).toHaveCount(2);
});

test("a damaged store loses only its damaged lines", async ({ page }) => {
  const kept = readFileSync(new URL("tests/data/memory-v2.txt", KIT), "utf8");
  await store(page, { "segitiga.memory": kept.replace("lang id", "lang \0\ud800\nlesson-angle point=,,&%\n{") });
  await open(page, "lesson=area");
  expect(await coordinates(page)).toEqual(["0", "0", "4", "0", "0", "3", "1/3", "2.5"]);
  await expect(goalsMet(page)).toHaveCount(2);
  await goToLesson(page, "Angle");
  await enter(page, "P x", "6.25");
  await open(page, "lesson=angle");
  await expect(field(page, "P x")).toHaveValue("6.25");
});

/** Runs in the page. */
function forbid(names) {
  for (const name of names) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

/** Runs in the page. */
function fill(names) {
  for (const name of names) {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        window[name].setItem(`other-${size}`, "x".repeat(size));
      } catch {}
    }
  }
}

for (const [state, spoil] of Object.entries({ forbidden: forbid, full: fill })) {
  test(`where storage is ${state}, the page says so, and the figure outlasts a reload`, async ({ page }) => {
    await page.addInitScript(spoil, ["localStorage", "sessionStorage"]);
    await page.goto(`${PAGE}#lesson=radius`);
    await expect(page.locator("#problems")).toContainText("Your work is not being kept");
    await button(page, "Close").click();
    await enter(page, "R x", "9");
    await button(page, "Indonesia").click();
    await nextFrames(page);
    await expect(page.locator("#problems")).toBeEmpty();
    await reload(page);
    await expect(field(page, "R x")).toHaveValue("9");
    await button(page, "English").click();
    await button(page, "Reset").click();
    await expect(field(page, "R x")).toHaveValue("-4");
  });
}

test("two tabs keep each other's work, and each reloads its own", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "lesson=area");
  await open(other, "lesson=area");
  await enter(page, "P x", "5.5");
  await goToLesson(page, "Angle");
  await enter(page, "A x", "-9");
  await nextFrames(page);
  await enter(other, "P x", "77");
  await nextFrames(other);

  await reload(page);
  await goToLesson(page, "Area");
  await expect(field(page, "P x")).toHaveValue("5.5");
  await other.close();
  const later = await context.newPage();
  await open(later, "lesson=area");
  await expect(field(later, "P x")).toHaveValue("77");
  await goToLesson(later, "Angle");
  await expect(field(later, "A x")).toHaveValue("-9");
});
