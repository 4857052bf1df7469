// How the page treats the browser and its owner: it wastes nothing, and says what is wrong.

import { readFileSync } from "node:fs";
import { button, checkbox, enter, expect, open, openWithMore, PAGE, picture, selectedHandle, test } from "./helpers.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("there are words in both languages", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.getByText("Is the point inside the triangle?")).toBeVisible();
    await expect(page.getByText("Apakah titik itu ada di dalam segitiga?")).toBeVisible();
    expect(await page.locator("#starting").innerText()).toMatch(/Open with, Chrome[\s\S]*Buka dengan, Chrome/);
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

  await openWithMore(page);
  await expect.poll(framesInHalfASecond).toBeGreaterThan(0);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  await expect.poll(framesInHalfASecond).toBe(0);
  await open(page, "lesson=area");
  await expect.poll(framesInHalfASecond).toBe(0);
});

test("for someone who wants less motion, everything starts paused", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const arrive of [() => openWithMore(page, "scene=demo"), () => open(page, "lesson=movement")]) {
    await arrive();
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

// These are called while the renderer is made, while its pictures are loaded, and in the first frame.
for (const call of ["getParameter", "createShader", "createTexture", "viewport"]) {
  test(`a GL context that is lost at the first ${call} comes back`, async ({ page }) => {
    await page.addInitScript((call) => {
      const { prototype } = WebGL2RenderingContext;
      const real = prototype[call];
      prototype[call] = function (...values) {
        prototype[call] = real;
        window.loser = this.getExtension("WEBGL_lose_context");
        loser.loseContext();
        return real.apply(this, values);
      };
    }, call);
    await open(page, "lesson=area");
    await expect(page.getByText("Nothing is lost")).toBeVisible();
    await enter(page, "P x", "5");
    await page.evaluate(() => loser.restoreContext());
    await expect(page.locator("#cover")).toBeHidden();
    await selectedHandle(page);
    await expect(page).toHaveURL(/point=5,4/);
  });
}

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

test("a script that cannot be parsed, or a file that is cut short, gets a message", async ({ page, faults }) => {
  const whole = readFileSync(new URL(PAGE), "utf8");
  const unparsable = whole.replace(/<\/script>\s*<script>/, "$& ?! ");
  for (const html of [unparsable, whole.slice(0, whole.length / 2)]) {
    await page.goto("about:blank");
    await page.setContent(html);
    await expect(page.getByText("This browser is too old")).toBeVisible();
    await expect(page.locator("#starting")).toBeHidden();
  }
  expect(faults.splice(0)).toEqual([expect.stringContaining("Unexpected token")]);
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
