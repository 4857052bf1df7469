// How the page treats the browser and its owner: it wastes nothing, remembers, and says what is wrong.

import { button, checkbox, enter, expect, open, PAGE, picture, test } from "./helpers.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("there are words in both languages", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.getByText("Is the point inside the triangle?")).toBeVisible();
    await expect(page.getByText("Apakah titik itu ada di dalam segitiga?")).toBeVisible();
  });
});

test.describe("on an Indonesian system with a light theme", () => {
  test.use({ locale: "id-ID", colorScheme: "light" });

  test("the page follows the system, until a choice is made", async ({ page }) => {
    await open(page, "lesson=area");
    await expect(page.locator("html")).toHaveAttribute("lang", "id");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(checkbox(page, "Tema terang")).not.toBeChecked();

    await checkbox(page, "Tema terang").check();
    await button(page, "English").click();
    await expect(page).toHaveURL(/&lang=en&theme=light$/);
    await open(page, "lesson=area");
    await expect(checkbox(page, "Light theme")).toBeChecked();
  });

  test("a link's language holds for that visit only", async ({ page }) => {
    await open(page, "lesson=area&lang=en");
    await expect(button(page, "Share")).toBeVisible();
    await open(page, "lesson=area");
    await expect(button(page, "Bagikan")).toBeVisible();
  });
});

test("a goal is remembered, and a link meets none", async ({ page }) => {
  const done = page.getByRole("img", { name: "Done" });
  await open(page, "lesson=area&triangle=0,0,4,0,0,3&point=2,0&tolerance=0.5&view=1");
  await expect(done).toHaveCount(0);
  await enter(page, "P x", "1");
  await expect(done).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("segitiga.goals"))).toBe("area-0");
  await open(page, "lesson=area");
  await expect(done).toHaveCount(1);
});

test("the page works where storage is forbidden", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "lesson=area");
  await button(page, "Indonesia").click();
  await expect(button(page, "Bagikan")).toBeVisible();
});

test("a still page asks for no frames", async ({ page }) => {
  await page.addInitScript(() => {
    const ask = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (work) => {
      window.framesAsked++;
      return ask(work);
    };
  });
  async function framesInHalfASecond() {
    const before = await page.evaluate(() => framesAsked);
    await page.waitForTimeout(500);
    return (await page.evaluate(() => framesAsked)) - before;
  }

  await open(page);
  await expect.poll(framesInHalfASecond).toBeGreaterThan(0);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  await expect.poll(framesInHalfASecond).toBe(0);
  await open(page, "lesson=area");
  await expect.poll(framesInHalfASecond).toBe(0);
});

test("for someone who wants less motion, everything starts paused", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const fragment of ["scene=demo", "lesson=movement"]) {
    await open(page, fragment);
    await button(page, "Play").click();
    await expect(button(page, "Pause")).toBeVisible();
  }
});

test("sound starts after the first touch", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      sounds.push(this.buffer.duration);
      start.call(this);
    };
  });
  await open(page, "scene=demo");
  await expect(page.locator("#status")).not.toContainText("Hits: 0 · 0");
  expect(await page.evaluate(() => sounds)).toEqual([]);
  await button(page, "Fire").hover();
  await page.mouse.down();
  await expect.poll(() => page.evaluate(() => Math.max(...sounds))).toBeGreaterThan(0.1);
});

test("a lost GL context comes back with the same picture", async ({ page }) => {
  await open(page, "lesson=masking&point=10,20");
  const before = await picture(page);
  const extension = await page
    .locator("canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await extension.evaluate((extension) => extension.loseContext());
  await expect(page.getByText("Nothing is lost")).toBeVisible();
  await extension.evaluate((extension) => extension.restoreContext());
  await expect(page.getByText("Nothing is lost")).toBeHidden();
  expect((await picture(page)).data.equals(before.data)).toBe(true);
});

test("with no WebGL2 the page says so, and a lesson's numbers still work", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page, "lesson=area");
  await expect(page.getByText("The picture needs WebGL2")).toBeVisible();
  await enter(page, "P x", "40");
  await expect(page.locator("#verdict")).toContainText("MISS");
});

test("an old browser is told to update", async ({ page }) => {
  await page.addInitScript(() => {
    window.DecompressionStream = undefined;
  });
  await page.goto(PAGE);
  await expect(page.getByText("This browser is too old")).toBeVisible();
});

test("after a panic the page says what happened and what to do", async ({ page, faults }) => {
  await open(page, "lesson=area");
  // Rust panics when it is given a time below zero.
  await page.evaluate(() => {
    performance.now = () => -1;
  });
  await page.locator("canvas").dispatchEvent("pointerleave");
  await expect(page.getByText("Reload the page to start again")).toBeVisible();
  await expect(page.locator("#cause")).toContainText("panicked at");
  expect(faults.splice(0)).toHaveLength(1);
});
