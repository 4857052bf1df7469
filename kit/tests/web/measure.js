// Prints the page's figures in kit/docs/building-the-page.md: node kit/tests/web/measure.js
// It is a phone's screen, with the processor slowed four times. The screen has few pixels, so that
// drawing them with no graphics card does not crowd out the page's own work.

import { chromium } from "@playwright/test";
import { executablePath, open, PAGE, selectedHandle } from "./helpers.js";

const SLOWDOWN = 4;
const FRAMES = 100;
const STARTS = 3;

/** Runs in the page. It notes when each frame's work ends, and how long it took. */
function timeFrames() {
  const ask = requestAnimationFrame;
  window.timed = [];
  window.requestAnimationFrame = (work) =>
    ask((time) => {
      const start = performance.now();
      work(time);
      // The browser would lay the new words out next, and that counts too.
      document.body.getBoundingClientRect();
      timed.push({ end: performance.now(), took: performance.now() - start });
    });
}

function quantile(values, share) {
  return `${values.toSorted((a, b) => a - b)[Math.floor(values.length * share)].toFixed(1)} ms`;
}

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
const session = await page.context().newCDPSession(page);
const slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
await page.addInitScript(timeFrames);

/** `stir` keeps the screen changing. */
async function report(name, stir) {
  await slowDown(SLOWDOWN);
  await page.evaluate(() => timed.splice(0));
  for (let step = 0; (await page.evaluate(() => timed.length)) < FRAMES; step++) {
    await stir(step);
  }
  const frames = await page.evaluate(() => timed);
  const times = frames.map(({ took }) => took);
  console.log(`${name.padEnd(32)} median ${quantile(times, 0.5)}; nine in ten within ${quantile(times, 0.9)}`);
  await slowDown(1);
}

const starts = [];
await slowDown(SLOWDOWN);
for (let start = 0; start < STARTS; start++) {
  await page.goto("about:blank");
  await page.goto(PAGE);
  await page.waitForFunction(() => timed.length > 1);
  starts.push(await page.evaluate(() => timed[0].end));
}
console.log(`${"first frame".padEnd(32)} median ${quantile(starts, 0.5)}`);
await slowDown(1);

for (const fragment of ["scene=classic", "scene=classic&explain&outlines", "scene=swarm"]) {
  await open(page, fragment);
  await page.keyboard.down("Space");
  await report(fragment, () => page.waitForTimeout(200));
  await page.keyboard.up("Space");
}
console.log(`The swarm's own figures: ${await page.locator("#status > span").nth(3).textContent()}`);

await open(page, "lesson=area");
const lessons = await page.getByRole("option").allTextContents();
for (const lesson of lessons) {
  await open(page, `lesson=${lesson}&theme=dark`);
  const { x, y } = await selectedHandle(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  // With Shift the point does not snap, so that every frame has new numbers.
  await page.keyboard.down("Shift");
  await report(`${lesson}, dragging`, (step) => page.mouse.move(x + 30 * Math.sin(step), y + 30 * Math.cos(step)));
  await page.keyboard.up("Shift");
  await page.mouse.up();
}

await open(page, "lesson=sides&view=1");
await page.getByRole("slider").hover();
await page.mouse.down();
const { x, y, width, height } = await page.getByRole("slider").boundingBox();
await report("Sides, sliding the microscope", (step) =>
  page.mouse.move(x + (width * (2 + Math.sin(step))) / 4, y + height / 2),
);
await browser.close();
