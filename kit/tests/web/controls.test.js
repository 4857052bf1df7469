// The game and the lessons, by mouse and keyboard.

import {
  button,
  checkbox,
  enter,
  expect,
  field,
  goToLesson,
  nextFrames,
  onField,
  open,
  openWithMore,
  picture,
  placesOf,
  selectedHandle,
  test,
} from "./helpers.js";

const RED = [255, 0, 0];

/** Waits until the page shows that the game has run on. */
async function waitForTicks(page) {
  const tick = async () => Number(await page.getByRole("slider", { name: "Tick" }).inputValue());
  await expect.poll(tick).toBeGreaterThan((await tick()) + 1);
}

test("the game is drawn, and Outlines adds the red lines", async ({ page }) => {
  await open(page);
  await expect(page.locator("canvas")).toHaveCount(1);
  await expect(page.locator("input[type=file]")).toHaveCount(1);
  const before = placesOf(await picture(page), RED).length;
  await checkbox(page, "Outlines").check();
  expect(placesOf(await picture(page), RED).length).toBeGreaterThan(before + 500);
});

test("a right click on a bonus hits it, and Reset clears the score", async ({ page }) => {
  await openWithMore(page);
  const { x, y } = await onField(page, 170, 300);
  await page.mouse.click(x, y, { button: "right" });
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await button(page, "Reset").click();
  await expect(page.locator("#status")).toContainText("Hits: 0 · 0");
});

test("time can be paused, stepped and scrubbed", async ({ page }) => {
  await openWithMore(page);
  await button(page, "Pause").click();
  await button(page, "Step").click();
  await enter(page, "Tick", "0");
  await expect(page.locator("#status")).toContainText("next tick 0");
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(page.locator("#status")).toContainText("next tick 2");
  await button(page, "Step back").click();
  await expect(field(page, "Tick")).toHaveValue("1");
  await page.getByRole("slider", { name: "Tick" }).press("ArrowRight");
  await expect(field(page, "Tick")).toHaveValue("2");
  await expect(button(page, "Play")).toBeVisible();
});

test("while the game runs, a field keeps its selection and what is typed in it", async ({ page }) => {
  await openWithMore(page);
  await waitForTicks(page);
  // In one go, as Tab does it.
  await field(page, "Tick").evaluate((input) => {
    input.focus();
    input.select();
  });
  await waitForTicks(page);
  await page.keyboard.type("1");
  await waitForTicks(page);
  await expect(field(page, "Tick")).toHaveValue("1");
  await page.keyboard.press("Enter");
  await expect(page.locator("#status")).toContainText("next tick 1");
  await expect(field(page, "Tick")).toHaveValue("1");
});

test("Enter goes back to the tick that a field has held, with nothing typed", async ({ page }) => {
  await openWithMore(page);
  await field(page, "Tick").focus();
  const held = await field(page, "Tick").inputValue();
  await waitForTicks(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("#status")).toContainText(`next tick ${held}`);
});

test("after a click on a control Space still fires, and after Tab it works the control", async ({ page }) => {
  await openWithMore(page);
  await button(page, "Pause").click();
  await checkbox(page, "Outlines").click();
  await page.keyboard.press("Space");
  await expect(page.locator("#notice")).toContainText("that will happen in the next tick");
  await expect(checkbox(page, "Outlines")).toBeChecked();

  await checkbox(page, "Outlines").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expect(checkbox(page, "Outlines")).not.toBeChecked();
  await expect(checkbox(page, "Outlines")).toBeFocused();
});

test("the browser keeps its own keys, and Ctrl with the wheel", async ({ page }) => {
  await open(page, "lesson=area");
  const taken = await page.locator("canvas").evaluate((canvas) => {
    const isTaken = (Kind, type, details) =>
      !canvas.dispatchEvent(new Kind(type, { ...details, bubbles: true, cancelable: true }));
    const keys = [
      ...["Tab", "F5", "F6", "F11", "F12", "Escape"].map((key) => ({ key, code: key })),
      ...["l", "r", "+", "-"].map((key) => ({ key, ctrlKey: true })),
      { key: "ArrowLeft", altKey: true },
      { key: "l", metaKey: true },
      { key: "x" },
    ];
    return {
      keys: keys.filter((key) => isTaken(KeyboardEvent, "keydown", key)),
      wheel: [true, false].map((ctrlKey) => isTaken(WheelEvent, "wheel", { deltaY: 100, ctrlKey })),
    };
  });
  expect(taken).toEqual({ keys: [{ key: "x" }], wheel: [false, true] });
});

test("a point can be typed, dragged and nudged", async ({ page }) => {
  await open(page, "lesson=area&triangle=0,0,4,0,0,3&point=1,1");
  await expect(page.locator("#verdict")).toContainText("HIT");
  const from = await selectedHandle(page);

  await enter(page, "P x", "3,5");
  await expect(page.locator("#verdict")).toContainText("MISS");
  await expect(field(page, "P x")).toHaveValue("3.5");

  const to = await selectedHandle(page);
  await page.mouse.move(to.x, to.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y, { steps: 3 });
  await page.mouse.up();
  await expect(field(page, "P x")).toHaveValue("1");

  await page.keyboard.press("ArrowUp");
  await expect.poll(async () => Number(await field(page, "P y").inputValue())).toBeGreaterThan(1);
});

test("on a slow device the words catch up with a drag, and leave a slider in the hand", async ({ page }) => {
  await open(page, "lesson=area&triangle=0,0,4,0,0,3&point=3.5,1");
  const to = await selectedHandle(page);
  await enter(page, "P x", "1");
  await expect(page.locator("#verdict")).toContainText("HIT");
  // Each look at the clock now uses up a frame's time for words.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let late = 0;
    performance.now = () => {
      late += 4;
      return now() + late;
    };
  });
  const from = await selectedHandle(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await expect(field(page, "P x")).toHaveValue("3.5");
  await expect(page.locator("#verdict")).toContainText("MISS");
  await page.mouse.up();

  const slider = page.getByRole("slider");
  await slider.hover();
  await page.mouse.down();
  const { x, y, width, height } = await slider.boundingBox();
  let position = 0;
  for (const share of [0.55, 0.65, 0.75, 0.85, 1]) {
    await page.mouse.move(x + share * width, y + height / 2);
    await nextFrames(page);
    expect(Number(await slider.inputValue())).toBeGreaterThan(position);
    position = Number(await slider.inputValue());
  }
  await expect(slider).toHaveAttribute("value", await slider.getAttribute("max"));
  await expect(field(page, "Tolerance")).toHaveValue(await slider.getAttribute("aria-valuetext"));
});

test("a bad entry says why, and changes nothing", async ({ page }) => {
  await open(page, "lesson=area&point=3,3");
  const verdict = await page.locator("#verdict").textContent();
  await enter(page, "P x", "<b>three");
  await expect(field(page, "P x")).toHaveAccessibleDescription(/That is not a number/);
  await expect(field(page, "P x")).toBeFocused();
  await expect(page.locator("#verdict")).toHaveText(verdict);
  expect(page.url()).toContain("point=3,3");
});

test("the help opens, and Esc or its button closes it", async ({ page }) => {
  await open(page, "lesson=area");
  for (const close of [() => page.keyboard.press("Escape"), () => button(page, "Close").click()]) {
    await button(page, "Help").click();
    await expect(page.getByRole("dialog")).toContainText("Next step or lesson");
    await close();
    await nextFrames(page);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await expect(button(page, "Help")).toBeFocused();
});

test("a refused number and its reason stay, until Esc", async ({ page }) => {
  await open(page, "lesson=area");
  await field(page, "A x").fill("1/0");
  await field(page, "A y").click();
  await expect(field(page, "A x")).toHaveAccessibleDescription(/not a number/);
  await expect(field(page, "A x")).toHaveValue("1/0");
  await field(page, "A x").press("Escape");
  await expect(field(page, "A x")).toHaveValue("1");
});

test("after a number is entered, the keys work the figure again, and Ctrl+Z undoes it", async ({ page }) => {
  await open(page, "lesson=area");
  await enter(page, "P x", "3/2");
  await expect(page).toHaveURL(/point=3\/2,4/);
  await page.keyboard.press("Control+z");
  await expect(field(page, "P x")).toHaveValue("4");
  await page.keyboard.press("Control+y");
  await expect(field(page, "P x")).toHaveValue("3/2");
});

test("a field that has the focus shows the present number", async ({ page }) => {
  await open(page, "lesson=movement");
  await field(page, "Speed").fill("0.7");
  await page.getByRole("slider").click();
  await nextFrames(page);
  await expect(field(page, "Speed")).not.toHaveValue("0.7");
  await expect(field(page, "Speed")).toHaveValue(await page.getByRole("slider").getAttribute("aria-valuetext"));

  await openWithMore(page);
  const first = await field(page, "A x").inputValue();
  await field(page, "Bonus").fill("1");
  await page.keyboard.press("Tab");
  await expect(field(page, "A x")).not.toHaveValue(first);
  // Tab selected the old number, so typing must replace the new one.
  await page.keyboard.type("7");
  await expect(field(page, "A x")).toHaveValue("7");
});

test("a clicker turns the page, and a letter works, whatever has the focus", async ({ page }) => {
  await open(page, "lesson=area");
  for (const control of [page.getByRole("combobox"), page.getByRole("slider"), field(page, "P x")]) {
    await goToLesson(page, "Area");
    await control.press("PageDown");
    await expect(page).toHaveURL(/lesson=angle/);
  }
  await goToLesson(page, "Area");
  await page.getByRole("combobox").press("t");
  await expect(page).toHaveURL(/lesson=area.*theme=light/);
  await page.getByRole("slider").press("t");
  await expect(page).toHaveURL(/lesson=area.*theme=dark/);
});

test("choosing the same scene again starts it afresh, until Undo", async ({ page }) => {
  await openWithMore(page);
  const own = await field(page, "A x").inputValue();
  await enter(page, "A x", "-7");
  await expect(page).toHaveURL(/bonus-0=-7,/);
  await page.getByRole("radio", { name: "classic" }).click();
  await expect(field(page, "A x")).toHaveValue(own);
  await button(page, "Undo").click();
  await expect(field(page, "A x")).toHaveValue("-7");
});
