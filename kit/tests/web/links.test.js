// The address and the screen. What each key means is tested in Rust, in src/screens/tests/links.rs.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { PNG } from "pngjs";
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
  PAGE,
  reload,
  ringIn,
  test,
  travel,
} from "./helpers.js";

test("the address follows the figure, and opens it again", async ({ page }) => {
  await open(page, "lesson=area&triangle=0,0,4,0,0,3&point=1,1&tolerance=2&lang=id&theme=light");
  await enter(page, "P y", "0,25");
  await expect(page).toHaveURL(`${PAGE}#lesson=area&triangle=0,0,4,0,0,3&point=1,0.25&tolerance=2&lang=id&theme=light`);
  await page.reload();
  await expect(field(page, "P y")).toHaveValue("0,25");
  await expect(field(page, "Toleransi")).toHaveValue("2");
  await expect(checkbox(page, "Tema terang")).toBeChecked();
});

test("a link carries the game's what-if settings", async ({ page }) => {
  await open(page, "scene=tunnelling&outlines&explain");
  await expect(checkbox(page, "Outlines")).toBeChecked();
  await checkbox(page, "More").check();
  await page.getByRole("radio", { name: "swept" }).check();
  await enter(page, "Bullet speed", "80");
  await expect(page).toHaveURL(/#scene=tunnelling&outlines&explain&collision=swept&bullet-speed=80$/);
  await page.reload();
  await expect(page.locator("#status")).toContainText("Test: swept");
});

test("Back and Forward go between lessons, and keep a later choice of language", async ({ page }) => {
  await open(page, "lesson=area&lang=en");
  await enter(page, "P x", "5");
  await goToLesson(page, "Radius");
  await expect(page).toHaveURL(/lesson=radius/);
  await button(page, "Indonesia").click();
  await button(page, "Permainan").click();
  await expect(page).toHaveURL(/scene=classic/);

  await travel(page, "goBack");
  await expect(field(page, "R x")).toBeVisible();
  await travel(page, "goBack");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jumlah tiga luas");
  await expect(field(page, "P x")).toHaveValue("5");
  await travel(page, "goForward");
  await expect(field(page, "R x")).toBeVisible();
});

test("a half-typed number goes to its own lesson, on Back and on a reload", async ({ page }) => {
  await open(page, "lesson=area");
  await goToLesson(page, "Angle");
  await field(page, "A x").fill("7.7");
  await travel(page, "goBack");
  await expect(page).toHaveURL(/lesson=area/);
  await expect(field(page, "A x")).toHaveValue("1");
  await travel(page, "goForward");
  await expect(field(page, "A x")).toHaveValue("7.7");
  await field(page, "A y").fill("-2");
  await reload(page);
  await expect(field(page, "A y")).toHaveValue("-2");
});

test("Back keeps the game's score, and keeps answers hidden", async ({ page }) => {
  await open(page);
  const { x, y } = await onField(page, 170, 300);
  await page.mouse.click(x, y, { button: "right" });
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await page.goto(`${PAGE}#lesson=area`);
  await goToLesson(page, "Angle");
  await checkbox(page, "Hide answers").check();
  await travel(page, "goBack");
  await expect(page).toHaveURL(/lesson=area.*hide-answers/);
  await expect(page.locator("#verdict")).toContainText("hidden");
  await travel(page, "goBack");
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
});

test("Back closes the help and nothing else, and a closed help leaves no step behind", async ({ page }) => {
  const help = page.getByRole("dialog");
  await open(page, "lesson=area");
  await goToLesson(page, "Angle");
  const back = () => travel(page, "goBack");
  for (const close of [back, () => reload(page).then(back), () => button(page, "Close").click()]) {
    await button(page, "Help").click();
    await expect(help).toBeVisible();
    await close();
    await expect(help).toBeHidden();
    await page.waitForFunction(() => !history.state.help);
    await nextFrames(page);
    expect(page.url()).toContain("lesson=angle");
  }
  await travel(page, "goBack");
  await expect(page).toHaveURL(/lesson=area/);
});

test("a link with ? for #, or with a full stop after it, is simply read", async ({ page }) => {
  await page.goto(`${PAGE}?lesson=area&fbclid=1`);
  await expect(page).toHaveURL(/#lesson=area/);
  await expect(page.locator("#problems")).toBeEmpty();
  for (const link of ["practice=areas&seed=7", "teacher", "learn"]) {
    await page.goto(`${PAGE}?${link}`);
    await expect(page).toHaveURL(`${PAGE}?${link}#${link}`);
  }
  await open(page, "lesson=area&hide-answers.");
  await expect(checkbox(page, "Hide answers")).toBeChecked();
});

test("a link that is pasted over the address applies at once", async ({ page }) => {
  await open(page);
  await page.goto(`${PAGE}#lesson=angle&point=2,3&lang=id`);
  await expect(field(page, "P y")).toHaveValue("3");
  await expect(button(page, "Bagikan")).toBeVisible();
});

test("a link with only a language leaves the game as it is", async ({ page }) => {
  await open(page);
  const { x, y } = await onField(page, 170, 300);
  await page.mouse.click(x, y, { button: "right" });
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await page.goto(`${PAGE}#lang=id`);
  await expect(page).toHaveURL(`${PAGE}#scene=classic&lang=id`);
  await expect(page.locator("#status")).toContainText("1 · 0");
});

test("a typed corner outlasts a rewind, a reload and a new visit in the same tab", async ({ page }) => {
  await openWithMore(page);
  await enter(page, "A x", "-7");
  await enter(page, "Tick", "0");
  await expect(field(page, "A x")).toHaveValue("25");
  await reload(page);
  await checkbox(page, "More").check();
  await expect(field(page, "A x")).toHaveValue("-7");
  await page.goto(`${PAGE}?scene=tunnelling`);
  await checkbox(page, "More").check();
  await button(page, "Undo").click();
  await expect(field(page, "A x")).toHaveValue("-7");
});

test("after a drag in an embedded figure the keys scroll the site, and after Tab they move a point", async ({
  page,
}, testInfo) => {
  const site = testInfo.outputPath("course.html");
  const frame = `<iframe title="Figure" src="${PAGE}#lesson=area&embed" width="600" height="420"></iframe>`;
  writeFileSync(site, `<a href="#top">Top</a>${frame}<p style="height: 900vh">`);
  await page.goto(`file://${site}`);
  const [canvas, verdict] = ["canvas", "#verdict"].map((part) => page.frameLocator("iframe").locator(part));
  await expect(verdict).toContainText("HIT");
  const { x, y } = ringIn(PNG.sync.read(await canvas.screenshot()), await canvas.boundingBox());
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y, { steps: 2 });
  await page.mouse.up();
  await expect(verdict).toContainText("MISS");
  const afterDrag = await verdict.textContent();
  for (const key of ["ArrowDown", "Space"]) {
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 39);
  }
  await expect(verdict).toHaveText(afterDrag);

  await page.getByRole("link").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(verdict).not.toHaveText(afterDrag);
});

test("a bad value is named as text, and the rest applies", async ({ page }) => {
  await open(page, "lesson=area&point=2,3&theme=<img src=x onerror=alert(1)>");
  await expect(page.locator("#problems")).toContainText("theme: <img src=x onerror=alert(1)> is not one of");
  await expect(page.locator("#problems code")).toHaveText(["theme", "<img src=x onerror=alert(1)>"]);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(field(page, "P y")).toHaveValue("3");
  await button(page, "Close").click();
  await expect(page.locator("#problems")).toBeEmpty();
});

test("an oversized link is refused", async ({ page }) => {
  await open(page, `lesson=area&point=${"1".repeat(1_000_000)},1`);
  await expect(page.locator("#problems")).toContainText("limit of 16,000 characters");
  await expect(button(page, "Fire")).toBeVisible();
});

test("from a web server, Share copies the link", async ({ page, context }) => {
  const server = createServer((_, response) => response.end(readFileSync(new URL(PAGE))));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  server.unref();
  const address = `http://127.0.0.1:${server.address().port}/segitiga.html`;

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${address}#lesson=vectors&a=0,0&b=3,4&point=1,2`);
  await button(page, "Share").click();
  await expect(page.locator("#notice")).toHaveText("The link has been copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${address}#lesson=vectors&a=0,0&b=3,4&point=1,2`,
  );
});

test("with no clipboard, Share shows the link, with a half-typed number and the light theme", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.emulateMedia({ colorScheme: "light" });
  await openWithMore(page);
  await field(page, "Bullet speed").fill("400");
  await button(page, "Share").click();
  await expect(field(page, "Copy this link")).toHaveValue(`${PAGE}#scene=classic&bullet-speed=400&theme=light`);
  await enter(page, "Bullet speed", "80");
  await expect(field(page, "Copy this link")).toHaveValue(`${PAGE}#scene=classic&bullet-speed=80&theme=light`);
  await button(page, "Close").click();
  await expect(field(page, "Copy this link")).toBeHidden();
});

test("Share in practice gives the class the same next problem", async ({ page, browser }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, "practice=areas");
  await button(page, "Share").click();
  const student = await browser.newPage();
  await student.goto(await field(page, "Copy this link").inputValue());
  for (const each of [page, student]) {
    await button(each, "Another").click();
    await expect(each).toHaveURL(/problem=2/);
  }
  await expect(student.locator("#panel p").first()).toHaveText(await page.locator("#panel p").first().textContent());
  await student.close();
});
