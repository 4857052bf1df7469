// Drives target/web/segitiga.html in a real Chromium, as a laptop and as a phone, and then in other engines.

import { defineConfig } from "@playwright/test";
import { executablePath } from "./helpers.js";

export default defineConfig({
  outputDir: "../../../target/web/test-results",
  reporter: "list",
  // Without a graphics card, one browser keeps two cores busy.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000, colorScheme: "dark", locale: "en-GB" },
  projects: [
    {
      name: "laptop",
      testIgnore: ["phone.test.js", "engines.test.js"],
      use: { viewport: { width: 1366, height: 768 }, launchOptions: { executablePath } },
    },
    {
      name: "phone",
      testMatch: "phone.test.js",
      use: {
        viewport: { width: 360, height: 640 },
        deviceScaleFactor: 2,
        hasTouch: true,
        isMobile: true,
        launchOptions: { executablePath, args: ["--force-device-scale-factor=2"] },
      },
    },
    { name: "engines", testMatch: "engines.test.js" },
  ],
});
