// One short visit in each of the other engines. One that is not installed fails.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { Firefox, WebKit } from "./engines.js";
import { KIT, PAGE, RECORDINGS, ringIn } from "./helpers.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  later: async ({}, use) => {
    const jobs = [];
    await use((job) => jobs.unshift(job));
    for (const job of jobs) {
      await Promise.allSettled([job()]);
    }
  },
});

for (const start of [WebKit, Firefox]) {
  test(`${start.name} takes a typed triangle and a drag, keeps them, and replays recordings`, async ({ later }) => {
    const browser = await start(later);
    console.log(`${start.name}: ${browser.version}`);
    const expectText = (id) => expect.poll(() => browser.evaluate((id) => document.getElementById(id).textContent, id));
    const expectAddress = () => expect.poll(() => browser.evaluate(() => location.hash));

    async function enter(name, text) {
      await browser.evaluate((name) => {
        const { control } = [...document.querySelectorAll("label")].find((label) => label.textContent === name);
        control.focus();
        control.select();
      }, name);
      await browser.type(`${text}\n`);
    }

    async function selectedHandle() {
      const { x, y, width, height } = await browser.evaluate(() => {
        document.getElementById("messages").hidden = true;
        const { x, y, width, height } = document.querySelector("canvas").getBoundingClientRect();
        return { x: Math.ceil(x), y: Math.ceil(y), width: Math.floor(width) - 1, height: Math.floor(height) - 1 };
      });
      const canvas = new PNG({ width, height });
      PNG.bitblt(PNG.sync.read(await browser.screenshot()), canvas, x, y, width, height, 0, 0);
      return ringIn(canvas, { x, y });
    }

    await browser.goto(`${PAGE}#lesson=area&lang=en&theme=dark`);
    await expectText("verdict").toContain("inside");
    const numbers = {
      "A x": "0",
      "A y": "0",
      "B x": "8",
      "B y": "0",
      "C x": "0",
      "C y": "15/2",
      "P x": "2",
      "P y": "2",
    };
    for (const [name, text] of Object.entries(numbers)) {
      await enter(name, text);
    }
    await expectAddress().toContain("triangle=0,0,8,0,0,15/2&point=2,2&");
    const inside = await selectedHandle();
    await enter("P x", "7");
    await expectAddress().toContain("point=7,2&");
    await expectText("verdict").toContain("outside");

    await browser.drag(await selectedHandle(), inside);
    await expectAddress().toContain("point=2,2&");
    await expectText("verdict").toContain("inside");

    await browser.goto("about:blank");
    await browser.goto(`${PAGE}#lesson=area&lang=en`);
    await expectAddress().toContain("triangle=0,0,8,0,0,15/2&point=2,2&");

    for (const name of RECORDINGS) {
      const path = fileURLToPath(new URL(`tests/data/${name}`, KIT));
      const [, checksum] = readFileSync(path, "utf8").match(/^checksum = "(\w+)"/m);
      await browser.chooseFile(path);
      await expectText("result").toContain(`checksum ${checksum}, which matches`);
    }
  });
}
