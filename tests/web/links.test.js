// The address and the screen. What each key means is tested in Rust, in src/screens/tests/links.rs.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, checkbox, enter, expect, field, open, PAGE, test } from "./helpers.js";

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
  await page.getByRole("combobox").selectOption({ label: "Radius" });
  await expect(page).toHaveURL(/lesson=radius/);
  await button(page, "Indonesia").click();
  await button(page, "Permainan").click();
  await expect(page).toHaveURL(/scene=classic/);

  await page.goBack();
  await expect(field(page, "R x")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jumlah tiga luas");
  await expect(field(page, "P x")).toHaveValue("5");
  await page.goForward();
  await expect(field(page, "R x")).toBeVisible();
});

test("a link that is pasted over the address applies at once", async ({ page }) => {
  await open(page);
  await page.goto(`${PAGE}#lesson=angle&point=2,3&lang=id`);
  await expect(field(page, "P y")).toHaveValue("3");
  await expect(button(page, "Bagikan")).toBeVisible();
});

test("a bad value is named as text, and the rest applies", async ({ page }) => {
  await open(page, "lesson=area&point=2,3&theme=<img src=x onerror=alert(1)>");
  await expect(page.locator("#problems")).toContainText("`theme`: `<img src=x onerror=alert(1)>` is not one of");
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
