// The page on a phone: its layout, and real touches.

import { writeFileSync } from "node:fs";
import {
  button,
  checkbox,
  coordinates,
  enter,
  expect,
  field,
  forEachLesson,
  nextFrames,
  onField,
  open,
  openWithMore,
  PAGE,
  saved,
  selectedHandle,
  test,
} from "./helpers.js";

/** Returns a function that says where each finger is now. A finger that has no place lifts. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let down = [];
  return async (...places) => {
    const now = places.flatMap((place, id) => (place ? [{ ...place, id }] : []));
    const lifted = down.filter(({ id }) => !places[id]);
    const type = lifted.length > 0 ? "touchEnd" : now.length > down.length ? "touchStart" : "touchMove";
    const touchPoints = lifted.length > 0 ? lifted : now;
    down = now;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await nextFrames(page);
  };
}

/** Scrolls it into view first. */
async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const moved = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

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
  if (new Set(shown("#tools button").map((tool) => tool.offsetTop)).size > 1) {
    faults.push("the tools take two rows");
  }
  for (const menu of shown("select")) {
    const pen = document.createElement("canvas").getContext("2d");
    const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
    pen.font = font;
    const [name, arrow] = [menu.selectedOptions[0].text, 20];
    const room = menu.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    if (pen.measureText(name).width > room) {
      faults.push(`"${name}" is cut off`);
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
  [640, 360, "id"],
  [819, 614, "id"],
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
  const after = await selectedHandle(page);
  expect(Math.abs(after.x - end.x)).toBeLessThan(15);
  expect(end.y - after.y).toBeGreaterThan(30);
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
  await openWithMore(page);
  const touch = await fingers(page);
  await checkbox(page, "Aim").tap();
  await touch(await onField(page, 170, 300));
  await touch();
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await checkbox(page, "Aim").tap();

  const onFire = await middleOf(button(page, "Fire"));
  await touch(onFire);
  await page.waitForTimeout(200);
  await touch(onFire, await onField(page, 600, -300));
  await touch(onFire);
  await page.waitForTimeout(200);
  await touch();
  await page.waitForTimeout(200);
  const recording = (await saved(page, "Save a recording")).bytes.toString();
  expect(recording).toMatch(/hold_fire = true[\s\S]*move_to = \[(59|60)\d[\s\S]*hold_fire = false/);
});

test("while one finger holds Fire, another's tap works a control, whichever lifts first", async ({ page }) => {
  await open(page);
  const touch = await fingers(page);
  const outlines = checkbox(page, "Outlines");
  const [onFire, onOutlines] = [await middleOf(button(page, "Fire")), await middleOf(outlines)];
  await touch(onFire);
  await touch(onFire, onOutlines);
  await touch(onFire);
  await expect(outlines).toBeChecked();
  await touch(onFire, onOutlines);
  await touch(undefined, onOutlines);
  await touch();
  await expect(outlines).not.toBeChecked();
});

test("two fingers pan, though the first slipped beside a point, and Fit finds the figure", async ({ page }) => {
  await open(page, "lesson=area");
  const touch = await fingers(page);
  const [before, figure] = [await selectedHandle(page), await coordinates(page)];
  await touch(moved(before, 15, 0));
  await touch(moved(before, 21, 0));
  for (const way of [0, 10, 20, 30, 40]) {
    await touch(moved(before, 21 + way, way / 2), moved(before, 121 + way, way / 2));
  }
  await touch();
  const after = await selectedHandle(page);
  expect(Math.hypot(after.x - before.x - 40, after.y - before.y - 20)).toBeLessThan(4);
  expect(await coordinates(page)).toEqual(figure);

  await enter(page, "P x", "400");
  await button(page, "Fit").tap();
  await selectedHandle(page);
  await expect(field(page, "P x")).toHaveValue("400");
});

test("Reset with another finger ends a drag", async ({ page }) => {
  await open(page, "lesson=area");
  const touch = await fingers(page);
  const [handle, figure] = [await selectedHandle(page), await coordinates(page)];
  const held = moved(handle, 50, 0);
  await touch(handle);
  await touch(held);
  await expect(field(page, "P x")).not.toHaveValue("4");
  await touch(held, await middleOf(button(page, "Reset")));
  await touch(held);
  await touch(moved(held, 30, 0));
  await touch();
  expect(await coordinates(page)).toEqual(figure);
});

test("a finger drags either bonus whole", async ({ page }) => {
  await openWithMore(page);
  const touch = await fingers(page);
  for (const bonus of ["0", "1"]) {
    await enter(page, "Bonus", bonus);
    const before = (await coordinates(page)).map(Number);
    const mean = (axis) => (before[axis] + before[2 + axis] + before[4 + axis]) / 3;
    const middle = await onField(page, mean(0), mean(1));
    for (const way of [0, 20, 40]) {
      await touch(moved(middle, -way, way));
    }
    await touch();
    const shifts = (await coordinates(page)).map((text, index) => text - before[index]);
    expect(shifts[0]).toBeLessThan(-100);
    expect(shifts).toEqual([0, 1, 0, 1, 0, 1].map((axis) => shifts[axis]));
  }
});

test("from a slider, a finger that goes up scrolls, and one that goes across slides in one step", async ({ page }) => {
  await open(page, "lesson=area");
  const touch = await fingers(page);
  const [slider, tolerance] = [page.getByRole("slider"), field(page, "Tolerance")];
  const position = await slider.inputValue();
  async function stroke(across, down) {
    const start = await middleOf(slider);
    for (const share of [0, 0.1, 0.3, 0.6, 1, 1, 1]) {
      await touch(moved(start, share * across, share * down));
    }
    await touch();
    return start;
  }

  const start = await stroke(3, -60);
  expect((await slider.boundingBox()).y).toBeLessThan(start.y - 50);
  await expect(tolerance).toHaveValue("0.5");
  await expect(slider).toHaveValue(position);

  await stroke(-50, 3);
  await expect(tolerance).not.toHaveValue("0.5");
  await page.keyboard.press("Control+z");
  await expect(tolerance).toHaveValue("0.5");
  await slider.tap();
  await expect(tolerance).not.toHaveValue("0.5");
});

test("a longer verdict moves no field, and the reason for a refusal comes into view", async ({ page }) => {
  await open(page, "lesson=area&triangle=1.5,0.5,6.3,2.1,2.4,5.7&point=3,3&lang=id");
  const top = async () => (await page.locator("#pane").boundingBox()).y;
  const before = await top();
  for (const [x, y] of [
    ["3,9", "1,3"],
    ["-987654,3", "123456,7"],
  ]) {
    await enter(page, "P x", x);
    await enter(page, "P y", y);
    await nextFrames(page);
    expect(await top()).toBe(before);
  }
  await field(page, "A x").evaluate((input) => input.scrollIntoView({ block: "end" }));
  await enter(page, "A x", "1/0");
  await expect(page.locator(".feedback")).toBeInViewport({ ratio: 0.9 });
});

test("when the whole page is zoomed in, a pinch on the picture zooms it out", async ({ page }) => {
  await open(page, "lesson=area");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 4 });
  await nextFrames(page);
  const touch = await fingers(page);
  // In the page's own pixels, of which a quarter each way is on show.
  for (const gap of [40, 35, 30, 20, 10, 5]) {
    await touch({ x: 45 - gap, y: 120 }, { x: 45 + gap, y: 120 });
  }
  await touch();
  expect(await page.evaluate(() => visualViewport.scale)).toBeLessThan(2);
});

test("a pinch on a replay is no tap, and Undo takes a real tap back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openWithMore(page);
  const timeline = page.getByRole("slider", { name: "Tick" });
  for (const key of "......,,,,") {
    await page.keyboard.press(key);
  }
  const touch = await fingers(page);
  const place = await onField(page, 0, -300);
  await touch(place);
  await touch(place, moved(place, 60, 0));
  await touch();
  await page.keyboard.press(".");
  await expect(field(page, "Tick")).toHaveValue("3");
  await expect(timeline).toHaveAttribute("max", "6");

  await touch(place);
  await touch();
  await page.keyboard.press(".");
  await expect(timeline).toHaveAttribute("max", "4");
  await button(page, "Undo").tap();
  await expect(timeline).toHaveAttribute("max", "6");
});

test("in a step, a pinch leaves the figure in view and a double tap turns one page", async ({ page }) => {
  await open(page, "lesson=area&step=1");
  const touch = await fingers(page);
  const before = await selectedHandle(page);
  for (const gap of [10, 40, 80]) {
    await touch({ x: 270 - gap, y: 100 }, { x: 270 + gap, y: 100 });
  }
  await touch();
  expect(await selectedHandle(page)).toEqual(before);

  await open(page, "lesson=vectors&step=3");
  // Continue is pinned, so that the second tap lands on it however long the next step's words are.
  await page.addStyleTag({ content: "[data-id=Continue] { position: fixed; right: 0; bottom: 0 }" });
  const session = await page.context().newCDPSession(page);
  const [place, start] = [await middleOf(button(page, "Continue")), Date.now() / 1000];
  for (const [type, touchPoints, delay] of [
    ["touchStart", [place], 0],
    ["touchEnd", [], 0.05],
    ["touchStart", [place], 0.15],
    ["touchEnd", [], 0.2],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + delay });
    await nextFrames(page);
  }
  await expect(page.locator("#status")).toContainText("4 of 6");
  await page.waitForTimeout(400);
  await button(page, "Continue").tap();
  await expect(page.locator("#status")).toContainText("5 of 6");
});

test("Enter goes to the next field, and Check brings the first wrong one into view", async ({ page }) => {
  await open(page, "lang=id&practice=projection&triangle=-1000.5,-2000.5,3000.5,1000.5,0,0&point=1000.5,2000.5");
  const fields = await page.getByRole("textbox").all();
  await fields[0].tap();
  for (const each of fields) {
    await expect(each).toBeFocused();
    await page.keyboard.type("7");
    await page.keyboard.press("Enter");
  }
  await expect(button(page, "Periksa")).toBeFocused();
  await expect(fields[0]).toHaveAttribute("aria-invalid", "true");
  await nextFrames(page);
  const givens = await page.locator("#panel > :first-child").boundingBox();
  expect((await fields[0].boundingBox()).y).toBeGreaterThanOrEqual(givens.y + givens.height);
  await expect(page.locator(".feedback").first()).toBeInViewport({ ratio: 0.9 });
});

test("a course's page scrolls over an embedded figure, and only a handle drags", async ({ page }, testInfo) => {
  await open(page, "lesson=area");
  const [handle, canvas] = [await selectedHandle(page), await page.locator("canvas").boundingBox()];
  await enter(page, "P x", "77");
  await nextFrames(page);
  const site = testInfo.outputPath("course.html");
  writeFileSync(
    site,
    `<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 300vh">
    <iframe src="${PAGE}#lesson=area&embed&hide-answers" style="border: 0" width="360" height="420"></iframe>`,
  );
  await page.goto(`file://${site}`);
  const frame = page.frameLocator("iframe");
  await button(frame, "Show the answer").tap();
  await expect(frame.locator("#verdict")).toContainText("HIT");

  // With the lesson's own size of canvas, P is where it was there.
  const spare = (await frame.locator("canvas").boundingBox()).height - canvas.height;
  await page.locator("iframe").evaluate((iframe, spare) => iframe.setAttribute("height", 420 - spare), spare);
  await nextFrames(page);
  const touch = await fingers(page);
  async function swipeUp(from) {
    for (const way of [0, 20, 50, 90, 90]) {
      await touch(moved(from, 0, -way));
    }
    await touch();
  }
  await swipeUp(moved(handle, 0, -canvas.y));
  await expect(button(frame, "Show the answer")).toBeEnabled();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipeUp({ x: 340, y: 250 });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(40);
});
