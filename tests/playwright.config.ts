import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { PORT, siteUrl } from "./support/server.ts";

export default defineConfig({
  testDir: "browser",
  outputDir: "test-results/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: siteUrl(PORT),
    launchOptions,
    // It would fetch the whole site in every test. The tests that are about it allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: { command: "node --import tsx serve.ts", url: siteUrl(PORT) },
});
