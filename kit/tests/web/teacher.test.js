// From blank sheets to scores, in the browser alone.

import { readFileSync, writeFileSync } from "node:fs";
import { button, checkbox, choose, expect, open, PAGE, saved, segitiga, test } from "./helpers.js";

async function fillForm(page, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    await page.getByRole("spinbutton", { name }).fill(value);
  }
}

/** By the areas, in whole numbers. */
function truth([ax, ay, bx, by, cx, cy, px, py]) {
  const area = (x1, y1, x2, y2, x3, y3) => Math.abs(x1 * (y2 - y3) + x2 * (y3 - y1) + x3 * (y1 - y2));
  const parts = [area(ax, ay, bx, by, px, py), area(bx, by, cx, cy, px, py), area(cx, cy, ax, ay, px, py)];
  if (parts[0] + parts[1] + parts[2] > area(ax, ay, bx, by, cx, cy)) {
    return "outside";
  }
  return parts.includes(0) ? "boundary" : "inside";
}

/** Student n gets the first n % 11 problems right, and the rest wrong. */
function filled(table, separator) {
  const [header, ...rows] = table.trim().split("\n");
  const answered = rows.map((row) => {
    const [version, problem, ...numbers] = row.split(separator).map(Number);
    const wrong = truth(numbers) === "outside" ? "inside" : "outside";
    return `${row}${problem <= version % 11 ? truth(numbers) : wrong}${separator}<i>Zoë ${version}`;
  });
  return `\ufeff${[`${header}${separator}Nama`, ...answered].join("\r\n")}\r\n`;
}

test("a class of 36 is scored, and its table goes back as it came", async ({ page }, testInfo) => {
  await open(page, "teacher");
  await fillForm(page, { Versions: "36", Seed: "4711" });
  await checkbox(page, "Easy numbers").check();
  await checkbox(page, "Semicolons in the table").check();
  await page.reload();
  expect((await saved(page, "Make a worksheet")).name).not.toContain("4711");
  expect((await saved(page, "Answer key")).name).toBe("segitiga-4711-easy-key.html");
  const table = filled((await saved(page, "Table for marking")).bytes.toString(), ";");

  for (const encoding of ["utf16le", "utf8"]) {
    await choose(page, `${encoding}.csv`, Buffer.from(table, encoding));
    await expect(page.locator("#marks")).toContainText(`${encoding}.csv: 171 of 360 correct`);
    await expect(page.getByRole("row", { name: "<i>Zoë 7 7 10 10 70", exact: true })).toBeVisible();
    const [input, output] = [testInfo.outputPath("class.csv"), testInfo.outputPath(`${encoding}.csv`)];
    writeFileSync(input, table, encoding);
    segitiga("check", input, "--mark", "answer", "--out", output);
    expect((await saved(page, "Save the marked table")).bytes.equals(readFileSync(output))).toBe(true);
  }
  await page.getByRole("combobox", { name: "Scores by" }).selectOption("problem");
  expect((await saved(page, "Save the scores")).bytes.toString()).toContain("\r\n10;3;36;36;8\r\n");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]))).not.toContain("Zo");

  await choose(page, "class.xlsx", "PK\x03\x04");
  await expect(page.locator("#problems")).toContainText("CSV");
  await expect(page.locator("#marks")).toBeEmpty();
});

test("500 students' 100 answers are marked over many frames, with progress", async ({ page }) => {
  await open(page, "teacher");
  await page.setViewportSize({ width: 360, height: 640 });
  await fillForm(page, { Versions: "500", Problems: "100" });
  const table = filled((await saved(page, "Table for marking")).bytes.toString(), ",");
  await page.evaluate(() => {
    window.shares = new Set();
    const look = () => shares.add(document.querySelector("progress")?.value);
    new MutationObserver(look).observe(document.body, { subtree: true, attributes: true, childList: true });
  });
  await choose(page, "class.csv", table);
  await expect(page.locator("#marks")).toContainText("2490 of 50000 correct");
  await expect(page.locator("#marks tbody th")).toHaveCount(500);
  await expect(button(page, "Save the scores")).toBeInViewport();
  expect(await page.evaluate(() => [...shares].some((share) => share > 0 && share < 1))).toBe(true);
});

test("an embedded figure has its verdict and no controls, and stores nothing", async ({ page }, testInfo) => {
  const site = testInfo.outputPath("course.html");
  const link = `${PAGE}#lesson=sides&triangle=0,0,4,0,0,3&point=1,1&embed`;
  writeFileSync(
    site,
    `<iframe title="Figure" src="${link}" width="400" height="300"></iframe><p style="height: 200vh">`,
  );
  await page.goto(`file://${site}`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#verdict")).toHaveText("signs + + +: P is inside");
  await expect(frame.locator(":is(button, input, select):visible")).toHaveCount(0);
  expect((await frame.locator("canvas").boundingBox()).height).toBeGreaterThan(230);
  expect(await frame.locator("html").evaluate(() => localStorage.length)).toBe(0);
  await frame.locator("canvas").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
