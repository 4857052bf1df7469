// Starts WebKit and Firefox, which Playwright drives only in builds of its own. Each gets the same
// few functions. `later` takes whatever must be done to close it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, installed } from "./helpers.js";

const SIZE = { width: 1200, height: 800 };

/** Returns the environment in which a program opens its window on a screen of its own. */
async function startScreen(later) {
  const stdio = ["ignore", "ignore", "ignore", "pipe"];
  const server = spawn(installed("Xvfb"), ["-displayfd", "3", "-screen", "0", "1280x1024x24"], { stdio });
  later(() => server.kill());
  const [number] = await once(server.stdio[3], "data");
  return { ...process.env, DISPLAY: `:${`${number}`.trim()}`, GDK_BACKEND: "x11", MOZ_ENABLE_WAYLAND: "0" };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function miniBrowser() {
  const folders = ["/usr/lib", "/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  return folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync) ?? installed("MiniBrowser");
}

export async function WebKit(later) {
  const [env, port] = [await startScreen(later), await freePort()];
  const driver = spawn(installed("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  later(() => driver.kill());

  let base = `http://127.0.0.1:${port}`;
  async function ask(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  }
  await expect(() => ask("GET", "/status")).toPass({ timeout: 20_000 });
  const options = { binary: miniBrowser(), args: ["--automation", `--geometry=${SIZE.width}x${SIZE.height}`] };
  const session = await ask("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  base += `/session/${session.sessionId}`;
  later(() => ask("DELETE", ""));

  const act = (source) => ask("POST", "/actions", { actions: [{ id: source.type, ...source }] });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    version: session.capabilities.browserVersion,
    goto: (url) => ask("POST", "/url", { url }),
    evaluate: (work, ...args) => ask("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
    type(text) {
      const keys = [...text.replace("\n", "\uE007")];
      return act({
        type: "key",
        actions: keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      });
    },
    drag(from, to) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act({ type: "pointer", actions: [moveTo(from), down, moveTo(to), up] });
    },
    async chooseFile(path) {
      const [input] = Object.values(await ask("POST", "/element", { using: "css selector", value: "[type=file]" }));
      await ask("POST", `/element/${input}/value`, { text: path });
    },
  };
}

export async function Firefox(later) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
    // With no screen, it has no WebGL.
    headless: false,
    env: await startScreen(later),
    defaultViewport: SIZE,
    timeout: 60_000,
  });
  later(() => browser.close());
  const [page] = await browser.pages();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    screenshot: async () => Buffer.from(await page.screenshot()),
    type: (text) => page.keyboard.type(text),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    chooseFile: async (path) => (await page.$("[type=file]")).uploadFile(path),
  };
}
