// Files in and out, against the desktop program.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  button,
  checkbox,
  choose,
  enter,
  expect,
  KIT,
  onField,
  open,
  openWithMore,
  picture,
  placesOf,
  RECORDINGS,
  saved,
  segitiga,
  test,
} from "./helpers.js";

const kept = (name) => readFileSync(new URL(`tests/data/${name}`, KIT), "utf8");

for (const name of RECORDINGS) {
  test(`${name} replays to its checksum`, async ({ page }) => {
    const [, checksum] = kept(name).match(/^checksum = "(\w+)"/m);
    await open(page, "lesson=area");
    await choose(page, name, kept(name));
    await expect(page.locator("#result p")).toHaveText(`The recording ended with checksum ${checksum}, which matches`);
    await button(page, "Close").click();
    await expect(page.locator("#result")).toBeEmpty();
  });
}

test("a recording with another checksum is said not to match", async ({ page }) => {
  await open(page);
  await choose(page, "changed.toml", kept("swarm-v1.toml").replace("f4cfc9219b822c38", "0000000000000001"));
  await expect(page.locator("#problems")).toContainText("f4cfc9219b822c38, which does not match its 0000000000000001");
});

test("a recording made in the page replays on the desktop", async ({ page }) => {
  await open(page, "tolerance=2");
  const { x, y } = await onField(page, 170, 300);
  await page.mouse.click(x, y, { button: "right" });
  await expect(page.locator("#status")).toContainText("Hits: 1 · 0");
  await page.keyboard.press("ArrowDown", { delay: 200 });
  await checkbox(page, "More").check();
  await enter(page, "Bullet speed", "33.3");

  const recording = await saved(page, "Save a recording");
  expect(recording.name).toBe("segitiga-recording.toml");
  expect(segitiga("run", recording.path)).toMatch(/bonus 0 +1 hit[\s\S]*as recorded/);
});

test("a file that is bad or too large is refused with the cause, and the game goes on", async ({ page }) => {
  await openWithMore(page, "scene=tunnelling");
  const swarm = "version = 1\n[swarm]\nbonuses = 1\n";
  const refusals = [
    ["version = 1\n[rules]\ntolerance = -1\n", "<i>a.toml, line 3"],
    [`${swarm}bullets = 4000000`, "4,000,000 bullets, and the limit in a browser is 100,000"],
    [`${swarm}bullets = 1\n[[input]]\ntick = 9\nswarm_bullets = 200000`, "200,000 bullets"],
    ["version = 1\n[rules]\nbullet_slots = 300000", "300,000 bullets"],
    ["version = 1\n[swarm]\nbonuses = 50000", "50,000 bonuses, and the limit in a browser is 2,000"],
    ["#".repeat(5_000_000), "5,000,000 bytes, and the limit in a browser is 4,000,000"],
  ];
  for (const [text, cause] of refusals) {
    await choose(page, "<i>a.toml", text);
    await expect(page.locator("#problems")).toContainText(cause);
  }
  await expect(page).toHaveURL(/#scene=tunnelling$/);
  await expect(button(page, "Pause")).toBeVisible();
});

test("a scene that holds the page up is paused", async ({ page }) => {
  await openWithMore(page);
  // Three seconds now pass between any two looks at the clock.
  await page.evaluate(() => {
    let time = performance.now();
    performance.now = () => {
      time += 3000;
      return time;
    };
  });
  await expect(page.locator("#problems")).toContainText("too slow for this device");
  await expect(button(page, "Play")).toBeVisible();
});

test("a file can be dropped on the page, and the address names it", async ({ page }) => {
  await openWithMore(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['version = 1\n[rules]\ncollision = "angle"'], "a & b.toml"));
    return transfer;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#status")).toContainText("Test: angle");
  await expect(page).toHaveURL(/#file=a%20%26%20b.toml$/);
  await button(page, "Share").click();
  await expect(page.locator("#notice")).toContainText("A link cannot carry a file");
  await page.reload();
  await expect(page.locator("#problems")).toContainText("cannot carry the file a & b.toml");
});

test("a scene that Notepad saved as UTF-16 opens", async ({ page }) => {
  await open(page);
  await choose(page, "a.toml", Buffer.from('\ufeffversion = 1\r\n[rules]\r\ncollision = "angle"', "utf16le"));
  await expect(page.locator("#status")).toContainText("Test: angle");
});

test("the worksheet, its key and its table are those of the desktop program", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const [sheet, key, table] = ["sheet.html", "key.html", "table.csv"].map((name) => `${outputDir}/${name}`);
  const numbers = "--problems 4 --versions 3 --seed 77 --lang en".split(" ");
  segitiga("worksheet", ...numbers, "--out", sheet, "--key", key, "--table", table);

  await open(page, "teacher");
  for (const [name, value] of Object.entries({ Problems: "4", Versions: "3", Seed: "77" })) {
    await page.getByRole("spinbutton", { name }).fill(value);
  }
  // The numbers must outlast a change of language.
  await button(page, "Indonesia").click();
  await button(page, "English").click();
  for (const [name, file] of Object.entries({
    "Make a worksheet": sheet,
    "Answer key": key,
    "Table for marking": table,
  })) {
    expect((await saved(page, name)).bytes.toString()).toBe(readFileSync(file, "utf8"));
  }
});

test("a saved picture shows the figure", async ({ page }) => {
  await open(page, "lesson=area");
  const png = PNG.sync.read((await saved(page, "Save a picture")).bytes);
  expect(png.width).toBe(await page.locator("canvas").evaluate((canvas) => canvas.width));
  expect(placesOf(png, [0xff, 0x6b, 0x6b]).length).toBeGreaterThan(500);
});

test.describe("in a chat program's own browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 13; wv) Chrome/120.0 Mobile" });

  test("saving comes with advice", async ({ page }) => {
    await openWithMore(page);
    await saved(page, "Save a recording");
    await expect(page.locator("#notice")).toContainText("open this page in Chrome or Safari");
  });
});

test("a lesson prints whole, on white, with no buttons", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "lesson=area");
  // The dark picture has been shown.
  await picture(page);
  const rows = await page.locator(".working .row").allTextContents();
  const pdf = await page.pdf({ format: "A4" });
  const squeezed = (text) => text.replace(/\s/g, "");
  const text = squeezed(execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" }));
  for (const words of ["On paper, P is inside", ...rows, "Get a miss with P inside", "P y"]) {
    expect(text).toContain(squeezed(words));
  }
  expect(text).not.toMatch(/Undo|Share|Mute/);

  const sheet = PNG.sync.read(execFileSync("pdftoppm", ["-png", "-r", "50", "-singlefile", "-"], { input: pdf }));
  const figure = { width: sheet.width, height: Math.floor(sheet.height / 3), data: sheet.data };
  const [white, green] = [placesOf(figure, [255, 255, 255]), placesOf(figure, [0xa7, 0xed, 0xc5])];
  expect(white.length).toBeGreaterThan(0.7 * figure.width * figure.height);
  expect(green.length).toBeGreaterThan(300);
  await expect(checkbox(page, "Light theme")).not.toBeChecked();
});
