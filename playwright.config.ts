import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/browser.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  // A test often waits for a frame, so it takes one more than there are cores to keep them busy.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, for slow machines. No test waits this long when all is well.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    // These are the longest, so they start first. In one worker, they share the header that the first one compiles.
    { name: 'C++', grep: /@cpp/, workers: 1, timeout: 400_000 },
    { name: 'page', grepInvert: /@cpp/ },
  ],
  use: {
    // A test is over before optimizing the C++ compiler pays. Users do not have this flag, so the benchmarks must not.
    launchOptions: launchOptions(
      '--js-flags=--wasm-tiering-budget=500000000 --wasm-lazy-validation --single-threaded-gc',
      // See test/browser/profile.ts.
      '--process-per-site',
    ),
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 720 },
    // The page then waits at tick 0 and draws only what changes, which makes tests quick and exact.
    reducedMotion: 'reduce',
  },
});
