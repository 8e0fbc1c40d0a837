import { defineConfig } from '@playwright/test';

// Generous, for slow machines. Nothing waits this long when all is well.
const WAIT_MS = 90_000;

// Playwright only runs these tests. The browsers are the system's own, and `visitor.ts` drives them.
export default defineConfig({
  testMatch: '*.tour.ts',
  outputDir: '../../test-results/tour',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 900_000,
  expect: { timeout: WAIT_MS, toPass: { timeout: WAIT_MS } },
  // The two take their tours side by side. Two windows of WebKit would take the keyboard from each other.
  workers: 2,
  projects: [
    { name: 'Firefox', workers: 1 },
    // In WebKitGTK 2.50, Clang sometimes fails on input that it otherwise compiles, or JavaScriptCore crashes in it.
    { name: 'WebKit', workers: 1, retries: 4 },
  ],
});
