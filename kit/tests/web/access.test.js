// For a screen reader, a keyboard, and weak eyes.

import axe from "axe-core";
import { button, enter, expect, forEachLesson, nextFrames, open, test } from "./helpers.js";

async function expectNoFindings(page, where) {
  await nextFrames(page);
  if (await page.evaluate(() => window.axe === undefined)) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const findings = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(findings, where).toEqual([]);
}

for (const look of ["lang=en&theme=dark", "lang=id&theme=light"]) {
  test(`axe-core finds nothing, with ${look}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, `scene=classic&bad-key&${look}`);
    await expectNoFindings(page, "the game");
    await page.keyboard.press("e");
    await page.keyboard.press("n");
    await expectNoFindings(page, "the overlay and the panel");
    await page.keyboard.press("h");
    await expectNoFindings(page, "the help");

    for (const screen of ["learn", "teacher", "lesson=area&step=1", "lesson=area&step=5", "lesson=area&embed"]) {
      await open(page, `${screen}&${look}`);
      await expectNoFindings(page, screen);
    }
    await open(page, `practice=sides&${look}`);
    await page.getByRole("textbox").first().fill("999");
    await page.getByRole("radio").first().check();
    await page.locator("[data-control=Check]").click();
    await expectNoFindings(page, "practice");

    await open(page, `lesson=area&${look}`);
    await enter(page, "P x", "?");
    await expectNoFindings(page, "a bad entry");
    await forEachLesson(page, (name) => expectNoFindings(page, name));
  });
}

test("the verdict is announced once it has settled", async ({ page }) => {
  await open(page, "lesson=area");
  await enter(page, "P x", "40");
  const verdict = page.getByRole("status").filter({ hasText: "MISS" });
  await expect(verdict).toHaveAttribute("aria-busy", "false");
});

test("Tab reaches every control, and shows where it is", async ({ page }) => {
  await open(page, "lesson=area");
  const reached = new Set();
  for (let press = 0; press < 60; press++) {
    await page.keyboard.press("Tab");
    const stop = await page.evaluate(() => {
      const focused = document.activeElement;
      const shown = focused.type === "file" ? focused.parentElement : focused;
      return { control: focused.dataset.control, tag: focused.tagName, outline: getComputedStyle(shown).outlineStyle };
    });
    reached.add(stop.control);
    expect(stop.tag === "BODY" || stop.outline === "solid", JSON.stringify(stop)).toBe(true);
  }
  const controls = await page.locator("[data-control]").evaluateAll((all) => all.map((each) => each.dataset.control));
  expect(controls.filter((control) => !reached.has(control))).toEqual([]);

  await button(page, "Next").press("Enter");
  await expect(page).toHaveURL(/lesson=angle/);
  await expect(button(page, "Next")).toBeFocused();
});
