import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect, openPage, status } from './support.ts';

const test = base.extend({
  /** Runs `nemo open` on this text, and goes to the address that it prints. */
  nemoOpen: async ({ page }, use) => {
    const server = spawn(process.execPath, ['dist/node/nemo.js', 'open', '-'], {
      env: { ...process.env, BROWSER: 'none' },
    });
    await use(async (text) => {
      server.stdin.end(text);
      const [address] = await once(server.stdout, 'data');
      await openPage(page, { url: String(address).trim() });
    });
    server.kill();
  },
});

test('a maze waits at tick 0, even under a title that reads like code', async ({ page, nemoOpen }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await nemoOpen('If you dare\n\nXXXXX\nXE SX\nXXXXX\n');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (3,1)');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('a wrong maze shows its errors', async ({ page, nemoOpen }) => {
  await nemoOpen('#######\n#S ? E#\n#  ?  #\n#######\n');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 4');
  await expect(page.getByRole('tabpanel', { name: 'Aquarium' })).toBeVisible();
});

test('a program opens on the Robots tab', async ({ page, nemoOpen }) => {
  await nemoOpen('PLACE 3,2,NORTH\nMOVE\nREPORT\n');
  await expect(page.getByRole('tabpanel', { name: 'Robots' })).toContainText('PLACE 3,2,NORTH');
});
