// The path, the steps and practice, on a phone.

import { button, checkbox, enter, expect, field, nextFrames, open, selectedHandle, test, travel } from "./helpers.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const LESSONS = "vectors movement projection radius rectangle area angle weights sides tunnelling masking".split(" ");

test("the first screen has a title, an instruction and five controls", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading")).toHaveText("Segitiga: hit or miss?");
  await expect(page.getByText("fire at a triangle")).toBeInViewport();
  await expect(page.locator(":is(button, input, select):visible")).toHaveCount(5);
});

test("every step fits the screen in Indonesian, down to Continue", async ({ page }) => {
  await open(page, "lang=id");
  for (const lesson of LESSONS) {
    await page.evaluate((lesson) => location.assign(`#lesson=${lesson}&step=1`), lesson);
    await expect(page.locator("#status")).toContainText(", 1 dari");
    const steps = Number((await page.locator("#status").textContent()).at(-1));
    for (let step = 1; step < steps; step++) {
      await expect(page).toHaveURL(new RegExp(`lesson=${lesson}&step=${step}`));
      await expect(button(page, "Lanjut"), page.url()).toBeInViewport({ ratio: 1 });
      await button(page, "Lanjut").click();
    }
    await expect(button(page, "Lanjut")).toHaveCount(0);
  }
  // Continue alone does no step's task.
  await expect(page.getByText("langkah 1 belum dikerjakan")).toBeInViewport();
  await button(page, "Kerjakan langkah itu").click();
  await page.getByRole("radio", { name: "Hitam" }).click();
  await button(page, "Lanjut").click();
  await enter(page, "tahap 2", "120");
  await button(page, "Lanjut").click();
  await page.reload();
  await button(page, "Belajar").tap();
  await expect(page.locator("#status")).toHaveText("1 dari 16 selesai");
});

test("a step is done by dragging, and Back returns to it from the whole figure", async ({ page }) => {
  await open(page, "lesson=sides&step=2");
  const { x, y } = await selectedHandle(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 110, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText("P is on your right now")).toBeInViewport();
  await button(page, "Explore").tap();
  await expect(field(page, "A x")).toHaveValue("-7");
  await travel(page, "goBack");
  await expect(page.getByText("P is on your right now")).toBeVisible();
});

test("each answer names its feedback, and a half-typed one outlasts a reload", async ({ page }) => {
  await open(page, "practice=areas&triangle=0,0,4,0,0,3&point=2,0");
  for (const [name, text] of Object.entries({ "Area ABC": "12", "Area ABP": "0", "Area BCP": "<b>3" })) {
    await field(page, name).fill(text);
  }
  await page.getByRole("radio", { name: "inside" }).tap();
  await button(page, "Check").tap();
  for (const [control, isInvalid, words] of [
    [field(page, "Area ABC"), "true", /half of that/],
    [field(page, "Area ABP"), "false", /Right/],
    [field(page, "Area BCP"), "true", /cannot be read/],
    [page.getByRole("radiogroup"), "true", /each of the three areas/],
  ]) {
    await expect(control).toHaveAttribute("aria-invalid", isInvalid);
    await expect(control).toHaveAccessibleDescription(words);
  }
  await expect(page.getByText("half of that")).toBeInViewport();
  await expect(field(page, "Area CAP")).not.toHaveAttribute("aria-invalid");

  await field(page, "Area CAP").pressSequentially("6/");
  await nextFrames(page);
  await page.reload();
  await expect(field(page, "Area CAP")).toHaveValue("6/");
  await button(page, "Show the steps").tap();
  await expect(page.getByText("ABC, base AB: 0.5 × 4 × 3 = 6")).toBeInViewport();
  await button(page, "Another").tap();
  await expect(field(page, "Area ABC")).toHaveValue("");
});

test("the arrow keys pass over options, and only the one that is chosen is marked", async ({ page }) => {
  await open(page, "lesson=projection&step=6");
  const options = page.getByRole("radio");
  await options.first().focus();
  for (const [key, index] of [
    ["ArrowRight", 1],
    ["ArrowDown", 2],
    ["ArrowRight", 0],
    ["ArrowUp", 2],
  ]) {
    await page.keyboard.press(key);
    await expect(options.nth(index)).toBeFocused();
  }
  await nextFrames(page);
  await expect(page.locator(".feedback, :checked")).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(page.getByRole("radiogroup")).toHaveAccessibleDescription(/any nearer/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("radiogroup")).toHaveAccessibleDescription("Right.");
});

test("a tick is on the corner of what it marks, clear of the digits", async ({ page }) => {
  async function expectTickOn(control) {
    const tick = await control.locator("..").locator(".right-tick").boundingBox();
    const box = await control.boundingBox();
    expect(Math.abs(tick.x + tick.width - box.x - box.width)).toBeLessThan(5);
    expect(tick.y + tick.height).toBeGreaterThan(box.y);
    expect(tick.y + tick.height).toBeLessThan(box.y + box.height / 3);
  }
  for (const [step, name] of [
    ["tunnelling&step=4", "Testing the whole jump"],
    ["projection&step=6", "It stays"],
  ]) {
    await open(page, `lesson=${step}`);
    await page.getByRole("radio", { name }).tap();
    await expectTickOn(page.getByRole("radio", { name, exact: true }));
  }
  await open(page, "lesson=projection&step=2");
  await enter(page, "Dot product", "30");
  await enter(page, "Scale", "0.66667");
  await expectTickOn(field(page, "Scale"));
});

test("Enter checks a shot, and the bullet flies", async ({ page }) => {
  await open(page, "practice=shot&triangle=4,0,10,0,7,6&point=0,2&velocity=2,0");
  await checkbox(page, "Never").check();
  await field(page, "Tick").fill("3");
  await expect(checkbox(page, "Never")).not.toBeChecked();
  await field(page, "Tick").press("Enter");
  await expect(page.locator("#verdict")).toHaveText("It hits in tick 3.");
  await expect(page.locator("#status")).toHaveText("Practice: 1 of 3");
});

test("answers are right as a textbook and a calculator write them, in Indonesian", async ({ page }) => {
  await open(page, "lang=id&practice=projection&triangle=0,0,3,1,0,0&point=1,2");
  const answers = { "AP · AB": "(5)", Skala: "1:2", "Proyeksi x": "1½", "Proyeksi y": "≈0,5", Tinggi: "1/2 akar 10" };
  for (const [name, text] of Object.entries(answers)) {
    await field(page, name).fill(text);
  }
  await button(page, "Periksa").tap();
  await expect(page.getByText("Tinggi dibaca sebagai (1/2) × √10.")).toBeInViewport();
  await expect(page.locator("#status")).toHaveText("Latihan: 1 dari 3");
});
