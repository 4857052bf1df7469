// The page on a phone: its layout, and real touches.

import {
  button,
  checkbox,
  expect,
  field,
  forEachLesson,
  nextFrames,
  onField,
  open,
  saved,
  selectedHandle,
  test,
} from "./helpers.js";

/** Returns a function that says where each finger is now. With none, they all lift. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (...places) => {
    const type = places.length === 0 ? "touchEnd" : places.length > count ? "touchStart" : "touchMove";
    count = places.length;
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await nextFrames(page);
  };
}

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  for (const box of shown("html, #top, #pane, #text, #bar, #help, .working")) {
    if (box.scrollWidth > box.clientWidth) {
      faults.push(`${box.id || box.className || "the page"} is too wide`);
    }
  }
  for (const target of shown("button, input, select")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 44) {
      faults.push(`${target.outerHTML} is ${width} x ${height}`);
    }
  }
  for (const words of shown("p, p span, dd, label, button")) {
    if (Number.parseFloat(getComputedStyle(words).fontSize) < 16) {
      faults.push(`"${words.textContent}" is small`);
    }
  }

  // With the words scrolled to their end, the figure and its verdict must not have moved.
  for (const scroller of shown("html, #pane, #text")) {
    scroller.scrollTop = 100_000;
  }
  for (const part of shown("canvas, #verdict")) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) {
      faults.push(`${part.id || "the figure"} is out of view`);
    }
  }
  const canvas = document.querySelector("canvas");
  const { width, height } = canvas.getBoundingClientRect();
  if (Math.abs(canvas.width - width * devicePixelRatio) > 0.5 || width < 300 || height < 200) {
    faults.push(`the canvas has ${canvas.width} pixels across ${width} x ${height}`);
  }
  return faults;
}

for (const [width, height, lang] of [
  [360, 640, "id"],
  [390, 844, "en"],
  [844, 390, "id"],
  [640, 360, "en"],
]) {
  test(`every screen fits ${width} x ${height}`, async ({ page }) => {
    async function expectFit(where) {
      await nextFrames(page);
      expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
    }
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, `lang=${lang}`);
    await expectFit("the game");
    for (const key of "enh") {
      await page.keyboard.press(key);
      await expectFit(`the game, after ${key}`);
    }
    await open(page, `lesson=area&lang=${lang}`);
    await forEachLesson(page, expectFit);
  });
}

test("a finger drags a point from 22 pixels away, and does not hide it", async ({ page }) => {
  await open(page, "lesson=area");
  const touch = await fingers(page);
  const handle = await selectedHandle(page);
  const end = { x: handle.x + 70, y: handle.y + 30 };
  await touch({ x: handle.x, y: handle.y + 22 });
  await touch({ x: handle.x + 30, y: handle.y + 25 });
  await touch(end);
  await touch();
  await expect(field(page, "P x")).not.toHaveValue("4");
  const moved = await selectedHandle(page);
  expect(Math.abs(moved.x - end.x)).toBeLessThan(15);
  expect(end.y - moved.y).toBeGreaterThan(30);
});

test("a pinch zooms the figure, and moves no point", async ({ page }) => {
  await open(page, "lesson=area");
  const touch = await fingers(page);
  const before = await selectedHandle(page);
  const middle = { x: before.x + 40, y: before.y };
  const apart = (gap) => [
    { ...middle, y: middle.y - gap },
    { ...middle, y: middle.y + gap },
  ];
  for (const gap of [20, 25, 30, 35, 40]) {
    await touch(...apart(gap));
  }
  await touch();
  // Twice as far from the middle of the pinch.
  expect(Math.abs((await selectedHandle(page)).x - (middle.x - 80))).toBeLessThan(4);
  await expect(field(page, "P x")).toHaveValue("4");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a touch aims, and one finger flies while another holds Fire", async ({ page }) => {
  await open(page);
  const touch = await fingers(page);
  await checkbox(page, "Aim").tap();
  await touch(await onField(page, 170, 300));
  await touch();
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await checkbox(page, "Aim").tap();

  const { x, y } = await button(page, "Fire").boundingBox();
  const onFire = { x: x + 20, y: y + 20 };
  await touch(onFire);
  await page.waitForTimeout(200);
  await touch(onFire, await onField(page, 600, -300));
  await page.waitForTimeout(200);
  await touch();
  await checkbox(page, "More").tap();
  await page.waitForTimeout(200);
  const recording = (await saved(page, "Save a recording")).bytes.toString();
  expect(recording).toMatch(/hold_fire = true[\s\S]*move_to = \[(59|60)\d[\s\S]*hold_fire = false/);
});
