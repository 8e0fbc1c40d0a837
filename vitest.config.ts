import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Files share their worker's modules, so the C++ compiler is loaded and warmed up once a worker, not once a file.
    isolate: false,
    // Every core has a worker, so the collector's helper threads would only get in their way.
    execArgv: ['--single-threaded-gc'],
    restoreMocks: true,
    chaiConfig: { truncateThreshold: 400 },
    // Generous, for slow machines. No test waits this long when all is well.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
