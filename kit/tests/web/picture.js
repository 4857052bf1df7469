// Remakes docs/images/phone.png, three phones side by side: node kit/tests/web/picture.js

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { executablePath, KIT, nextFrames, open } from "./helpers.js";

const browser = await chromium.launch({ executablePath });
const phone = await browser.newPage({
  viewport: { width: 390, height: 800 },
  deviceScaleFactor: 2,
  hasTouch: true,
  reducedMotion: "reduce",
});

const shots = [];
async function shoot() {
  await nextFrames(phone);
  shots.push((await phone.screenshot()).toString("base64"));
}

await open(phone, "scene=demo&explain&zoom&lang=en&theme=dark");
for (let tick = 0; tick < 46; tick++) {
  await phone.keyboard.press(".");
}
await shoot();
await open(phone, "lesson=projection&step=4&lang=en&theme=dark");
await shoot();
await open(phone, "practice=areas&seed=7&lang=id&theme=light");
await phone.getByRole("textbox").nth(0).fill("8");
await phone.getByRole("textbox").nth(1).fill("12");
await phone.getByRole("button", { name: "Periksa" }).click();
await phone.locator("#pane").evaluate((pane) => pane.scrollTo(0, 0));
await shoot();

const table = await browser.newPage({ deviceScaleFactor: 1 });
await table.setContent(`
  <style>
    div { display: inline-flex; gap: 28px; }
    img { width: 390px; border: 9px solid #2b3550; border-radius: 26px; background: #2b3550; }
  </style>
  <div>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join("")}</div>`);
await table
  .locator("div")
  .screenshot({ path: fileURLToPath(new URL("docs/images/phone.png", KIT)), omitBackground: true });
await browser.close();
