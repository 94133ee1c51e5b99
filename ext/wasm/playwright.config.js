// `make test-web` runs this, and says where the page and the library are.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test",
  outputDir: `${process.env.BUILD}/web/test-results`,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell" },
  },
});
