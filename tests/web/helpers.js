// What the tests of the page share.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

export { expect };

export const ROOT = new URL("../../", import.meta.url);
export const PAGE = new URL("target/web/segitiga.html", ROOT).href;

export const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome", { encoding: "utf8" }).trim();

/** Every test also fails if the page throws, logs an error, or asks the network for anything. */
export const test = base.extend({
  faults: [
    async ({ page }, use) => {
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Loads the page afresh, and waits until it has started. */
export async function open(page, fragment = "") {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${fragment}`);
  await expect(page.locator("html")).not.toHaveAttribute("data-screen", "start");
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function checkbox(page, name) {
  return page.getByRole("checkbox", { name, exact: true });
}

export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export function nextFrames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Calls `visit` on each lesson in the menu, so that a new lesson is tested too. */
export async function forEachLesson(page, visit) {
  const menu = page.getByRole("combobox");
  const names = await menu.getByRole("option").allTextContents();
  expect(names.length).toBeGreaterThanOrEqual(11);
  for (const name of names) {
    await menu.selectOption({ label: name });
    await nextFrames(page);
    await visit(name);
  }
}

/** The name and the bytes of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

export async function picture(page) {
  await nextFrames(page);
  return PNG.sync.read(await page.locator("canvas").screenshot({ scale: "css" }));
}

/** Where the canvas has nearly this colour, in pixels from its top left corner. */
export function placesOf(png, colour) {
  const places = [];
  for (let index = 0; index < png.width * png.height; index++) {
    if (colour.every((channel, offset) => Math.abs(png.data[4 * index + offset] - channel) < 16)) {
      places.push({ x: index % png.width, y: Math.floor(index / png.width) });
    }
  }
  return places;
}

/** The middle of the ring round a lesson's selected point, on the page. */
export async function selectedHandle(page) {
  const png = await picture(page);
  const ring = placesOf(png, [0x6f, 0xe3, 0xf2]);
  expect(ring.length).toBeGreaterThan(20);
  const box = await page.locator("canvas").boundingBox();
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: box.x + middle(ring.map(({ x }) => x)), y: box.y + middle(ring.map(({ y }) => y)) };
}

/** A point of the classic scene's field, on the page. The view is 1920 by 1080 units. */
export async function onField(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  const scale = Math.min(box.width / 1920, box.height / 1080);
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 - y * scale };
}
