// From blank sheets to scores, in the browser alone.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { button, checkbox, choose, expect, KIT, open, PAGE, reload, saved, segitiga, test } from "./helpers.js";

const number = (page, name) => page.getByRole("spinbutton", { name });
const listedSets = (page) => page.locator("#sheets [aria-pressed]");

/** Closes the tab, and comes back in a new one. */
async function comeBack(page) {
  const next = await page.context().newPage();
  await page.close();
  await open(next, "teacher");
  return next;
}

/** Saves the worksheet, and returns the code that is printed on it. */
async function printedCode(page) {
  const sheet = await saved(page, "Make a worksheet");
  return sheet.bytes.toString().match(/<b>Set (\w+)</)[1];
}

async function fillForm(page, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    await number(page, name).fill(value);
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
    const [, version, problem, ...numbers] = row.split(separator).map(Number);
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
  expect((await saved(page, "Answer key")).name).toBe("segitiga-P4R4C-key.html");
  const table = filled((await saved(page, "Table for marking")).bytes.toString(), ";");

  for (const encoding of ["utf16le", "utf8"]) {
    await choose(page, `${encoding}.csv`, Buffer.from(table, encoding));
    await expect(page.locator("#marks")).toContainText(`${encoding}.csv: 171 of 360 correct`);
    await expect(page.getByRole("row", { name: "<i>Zoë 7, Version 7 7 10 10 70", exact: true })).toBeVisible();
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

test("a later visit has the key and the table of each set that was printed", async ({ page: first }) => {
  await open(first, "teacher");
  await expect(button(first, "Answer key")).toBeDisabled();
  await expect(button(first, "Table for marking")).toBeDisabled();
  await fillForm(first, { Versions: "36" });
  const older = await printedCode(first);
  const olderTable = (await saved(first, "Table for marking")).bytes.toString();
  await button(first, "New set").click();
  await expect(button(first, "Table for marking")).toBeDisabled();
  await fillForm(first, { Versions: "30", Problems: "4" });
  const latest = await printedCode(first);
  await expect(listedSets(first)).toHaveCount(2);

  let page = await comeBack(first);
  await expect(listedSets(page)).toHaveText([
    `${latest}: 30 versions, 4 problems, normal`,
    `${older}: 36 versions, 10 problems, normal`,
  ]);
  await expect(page.locator("#sheets")).toContainText("Anyone who uses this browser can open their keys");
  expect((await saved(page, "Answer key")).bytes.toString()).toContain(`Set ${latest}`);
  // Another number of problems is another set, which nobody has printed.
  await fillForm(page, { Problems: "5" });
  await expect(button(page, "Answer key")).toBeDisabled();
  await listedSets(page).last().click();
  await expect(number(page, "Problems")).toHaveValue("10");
  expect((await saved(page, "Table for marking")).bytes.toString()).toBe(olderTable);

  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await button(page, "Forget this set").click();
  await expect(listedSets(page)).toHaveCount(2);
  await button(page, "Forget this set").dblclick({ delay: 100 });
  expect(questions).toEqual([expect.stringContaining(older), expect.stringContaining(older)]);
  await expect(number(page, "Versions")).toHaveValue("30");
  page = await comeBack(page);
  await expect(listedSets(page)).toHaveText([`${latest}: 30 versions, 4 problems, normal`]);
});

test("a typed seed asks for the code to be compared, and the key's foot gives the set back", async ({ page }) => {
  await open(page, "teacher");
  await fillForm(page, { Seed: "4711" });
  await expect(page.locator("#sheets")).toContainText("set G3Y4H. Compare that with the code on your sheets");
  await checkbox(page, "Easy numbers").check();
  const key = (await saved(page, "Answer key")).bytes.toString();
  expect(key).toContain("Problems: 10 · Versions: 1 · Seed: 4711 · Easy numbers: ticked");
  await expect(listedSets(page)).toHaveText(["P4R4C: 1 version, 10 problems, easy"]);
});

test("stored sets and an earlier release's form still open, and two tabs lose no set", async ({ page, context }) => {
  await open(page, "teacher");
  const sets = readFileSync(new URL("tests/data/sets-v1.txt", KIT), "utf8");
  await page.evaluate((sets) => {
    localStorage.setItem("segitiga.sets", sets);
    sessionStorage.setItem("segitiga.worksheet", "version 2\neasy true\nproblems 10\nseed 4711\nversions 3\n");
  }, sets);
  await reload(page);
  await expect(listedSets(page)).toHaveCount(2);

  const other = await context.newPage();
  await open(other, "teacher");
  await expect(number(other, "Problems")).toHaveValue("5");
  await button(other, "New set").click();
  await printedCode(other);
  await other.close();
  expect((await saved(page, "Answer key")).name).toBe("segitiga-P4R4C-key.html");
  await expect(listedSets(await comeBack(page))).toHaveCount(4);
});

test("a browser that stores nothing says so, and has its set until the tab closes", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await open(page, "teacher");
  const code = await printedCode(page);
  await expect(page.locator("#sheets")).toContainText("not keeping the sets");
  expect((await saved(page, "Answer key")).name).toContain(code);
});

test("each student has a score or a reason, and only the scores are printed", async ({ page }) => {
  await open(page, "teacher");
  await fillForm(page, { Seed: "987654" });
  const rows = Array.from({ length: 60 }, (_, index) => `X-1,André,${index + 1},1,0,0,4,0,0,3,1,1,${index % 2}`);
  const more = [rows[0], "X-1,Eko,61,1,0,0,4,0,0,3,1,1,boundry", "X-1,,62,1,0,0,4,0,0,3,1,1,"];
  const table = ["class,name,version,problem,ax,ay,bx,by,cx,cy,px,py,answer", ...rows, ...more].join("\n");
  await choose(page, "class.csv", Buffer.from(table, "latin1"));
  await expect(page.locator("#marks tbody th")).toHaveCount(61);
  await expect(page.locator("#marks .note")).toContainText(["lines 2, 62: the same problem", "line 63: column answer"]);
  for (const words of ["left empty: 2", "1 means “hit”", "CSV UTF-8"]) {
    await expect(page.locator("#marks .warnings")).toContainText(words);
  }
  const scores = (await saved(page, "Save the scores")).bytes.toString("latin1");
  expect(scores).toMatch(/percent,note\nX-1,André,1,,,,,"lines 2, 62: .*"\nX-1,André,2,1,1,1,100,\n/);

  const scrolled = () => page.locator("#pane").evaluate((pane) => pane.scrollTop);
  const before = await scrolled();
  await page.keyboard.press("PageDown");
  await expect.poll(scrolled).toBeGreaterThan(before + 300);
  await expect(page).toHaveURL(/#teacher/);

  const printed = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf(), encoding: "utf8" });
  expect(printed).toMatch(/Version 60 +1 +1 +1 +100/);
  expect(printed).toMatch(/Version 61 +no score\s+line 63: column +answer *: +boundry/);
  expect(printed).not.toMatch(/987654|Seed|When the answer|inside or on/);

  await page.getByRole("combobox", { name: "Scores by" }).selectOption("class, as totals");
  await expect(page.getByRole("row", { name: "X-1 30 61 62 48", exact: true })).toBeVisible();
});

test("500 students' 100 answers are marked over many frames, with progress", async ({ page }) => {
  await open(page, "teacher");
  await page.setViewportSize({ width: 360, height: 640 });
  await fillForm(page, { Versions: "500", Problems: "100", Seed: "1" });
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
