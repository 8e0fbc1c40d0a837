import { spawnSync } from 'node:child_process';
import { ensureBrowser, PLAYWRIGHT } from './browser.js';

try {
  console.log(`Testing the page in ${ensureBrowser()}`);
  const args = [PLAYWRIGHT, 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
