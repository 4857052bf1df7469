// What the tests of the page share.

import { execFileSync, execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

export { expect };

export const KIT = new URL("../../", import.meta.url);
export const PAGE = new URL("../target/web/segitiga.html", KIT).href;
/** The names of the recordings that are kept from each release. */
export const RECORDINGS = readdirSync(new URL("tests/data", KIT)).filter((name) => /-v\d+\.toml$/.test(name));

/** The path of the first of these programs that is installed. */
export function installed(...names) {
  const search = [...names.map((name) => `command -v ${name}`), "true"].join(" || ");
  const path = execSync(search, { encoding: "utf8" }).trim();
  if (!path) {
    throw new Error(`The tests of the page need ${names.join(" or ")}, which is not installed`);
  }
  return path;
}

export const executablePath = process.env.CHROMIUM ?? installed("chromium", "google-chrome");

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
  await started(page);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** `way` is "goBack" or "goForward". Playwright alone may take the page's own change of address for the arrival. */
export async function travel(page, way) {
  await page.evaluate(() => {
    window.arrival = new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
  });
  await page[way]();
  await page.evaluate(() => arrival);
}

function started(page) {
  return page.waitForFunction(() => document.documentElement.dataset.screen !== "start");
}

/** Opens the game with all of its controls on show. */
export async function openWithMore(page, fragment = "") {
  await open(page, fragment);
  await checkbox(page, "More").check();
}

export async function goToLesson(page, name) {
  await page.getByRole("combobox").selectOption({ label: name });
  await nextFrames(page);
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

/** The text in each field of a coordinate: A x, A y, B x and so on. */
export async function coordinates(page) {
  await nextFrames(page);
  const fields = page.getByRole("textbox", { name: /^[A-Z] [xy]$/ });
  return fields.evaluateAll((all) => all.map((each) => each.value));
}

export function nextFrames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Calls `visit` on each lesson in the menu, so that a new lesson is tested too. */
export async function forEachLesson(page, visit) {
  const names = await page.getByRole("combobox").getByRole("option").allTextContents();
  expect(names.length).toBeGreaterThanOrEqual(11);
  for (const name of names) {
    await goToLesson(page, name);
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
  // A notice may lie over the canvas.
  const style = "#messages { visibility: hidden }";
  return PNG.sync.read(await page.locator("canvas").screenshot({ scale: "css", style }));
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
  return ringIn(await picture(page), await page.locator("canvas").boundingBox());
}

/** The same, from a picture of the canvas in the dark theme, and the canvas's place. */
export function ringIn(png, box) {
  const ring = placesOf(png, [0x6f, 0xe3, 0xf2]);
  expect(ring.length).toBeGreaterThan(20);
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: box.x + middle(ring.map(({ x }) => x)), y: box.y + middle(ring.map(({ y }) => y)) };
}

/** A point of the classic scene's field, on the page. The view is 1920 by 1080 units. */
export async function onField(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  const scale = Math.min(box.width / 1920, box.height / 1080);
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 - y * scale };
}

/** Runs the desktop program, which `cargo test` has built. A failure throws. */
export function segitiga(...words) {
  const program = process.env.SEGITIGA ?? fileURLToPath(new URL("../target/kit/segitiga", KIT));
  return execFileSync(program, words, { encoding: "utf8" });
}

export function choose(page, name, text) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}
