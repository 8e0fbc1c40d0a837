import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test as tolerant } from '@playwright/test';
import { zipSync } from 'fflate';
import { sendCompilerFile } from '../../src/cli/compiler-files.ts';
import { STYLES } from '../exercises/nemo/solved-scripts.ts';
import { COMPILING_MS, CPP, editor, openCode, results, run, savedWithCompiler } from './code-support.ts';
import { pageFile, savePage, shared } from './share-support.ts';
import { downloadOf, expect, openMaze, openPage, press, settle, showTab, status, test as strict } from './support.ts';

const MANUAL = readFileSync('docs/teachers.md', 'utf8');
const POLICY = Object.fromEntries([...MANUAL.matchAll(/```text (\S+)\n(.*)\n```/g)].map(([, ...named]) => named));
const BUILT = readFileSync('dist/index.html');
/** Large enough to be read in a worker. */
const LARGE_MAZE = `S${' '.repeat(198)}E\n${`${'#'.repeat(200)}\n`.repeat(199)}`;

/** A course's site with the compiler. `publish` gives a page's address, and `violations` what the browser has reported. */
const fixtures = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const [pages, violations] = [[], []];
    const server = createServer(async (request, response) => {
      if (sendCompilerFile(request.url, response)) return;
      if (request.method === 'POST') violations.push(await text(request));
      const page = pages[Number.parseInt(request.url.slice(1), 10)];
      response.writeHead(200, page?.headers).end(page?.html);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const publish = (policy, html = BUILT) => {
      const headers = {
        'Content-Type': 'text/html',
        'Content-Security-Policy': policy,
        // The console does not tell of what happens in workers.
        'Content-Security-Policy-Report-Only': `${policy}; report-uri /report`,
      };
      return `http://course.localhost:${server.address().port}/${pages.push({ headers, html }) - 1}.html`;
    };
    await use({ publish, violations });
    server.closeAllConnections();
    server.close();
  },
};

/** There the page expects `nemo open`: its example is in C++, and it starts the compiler unasked. */
const atThisComputer = (url) => url.replace('course.localhost', '127.0.0.1');

/** A WebGL canvas cannot be read back once its frame is on show. */
async function shot(page) {
  await settle(page);
  return page.getByRole('application').first().screenshot();
}

async function openExample(page, url) {
  await openPage(page, { url, tab: 'My code' });
  await press(page, 'Show me an example');
  await expect(editor(page)).toContainText('class Queue');
}

strict.describe('under the policies in the manual', () => {
  const test = strict.extend(fixtures);
  test.afterEach(({ site }) => expect(site.violations).toEqual([]));

  for (const renderer of ['webgl', 'canvas']) {
    test(`every tab works on ${renderer}`, async ({ page, site }) => {
      await openExample(page, `${site.publish(POLICY.page)}?renderer=${renderer}`);
      await expect(page.getByText('cannot work')).toBeHidden();
      await showTab(page, 'Structures');
      await expect(page.getByRole('form', { name: 'Make a call' })).toBeVisible();
      await showTab(page, 'Explorer');
      await expect(page.getByRole('application').locator('canvas')).toBeVisible();
      for (const tab of ['Robots', 'Race', 'Aquarium']) {
        await showTab(page, tab);
        const before = await shot(page);
        await press(page, 'Finish');
        expect((await shot(page)).equals(before), tab).toBe(false);
      }
      await openMaze(page, LARGE_MAZE);
      await press(page, 'Edit');
      await expect(status(page)).toContainText('Editing · 200 × 200');
      await press(page, 'Share');
      expect((await downloadOf(page, () => press(page, 'Export PNG'))).name).toMatch(/\.png$/);
    });
  }

  test('a zip opens, and a change that grading would replace is told of', async ({ page, site }) => {
    await openPage(page, { url: site.publish(POLICY.page), tab: 'My code' });
    const folder = 'src/exercises/nemo/starter';
    const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
    await openCode(page, { 'fish.zip': zipSync({ ...files, 'aquarium.h': Buffer.from('// mine') }) });
    await expect(editor(page)).toContainText('class List');
    await expect(page.getByText('Grading uses your teacher’s copy of aquarium.h, not yours.')).toBeVisible();
    await expect(page.getByText('Hand in list.h, player.cpp, player.h, point.cpp, point.h, stack.h')).toBeVisible();
  });

  test('a saved page works, and so does its embed in a course page', async ({ page, site }) => {
    await openPage(page, { url: site.publish(POLICY.page) });
    await press(page, 'Step');
    await openPage(page, { url: site.publish(POLICY.page, await savePage(page)) });
    await expect(page.getByText('cannot work')).toBeHidden();
    await page.goto(site.publish(POLICY.course, await shared(page, 'Embed code')));
    const embed = page.frameLocator('iframe');
    await press(embed, 'Step');
    await expect(status(embed)).toContainText('Tick 2 ');
  });

  test('TypeScript runs', async ({ page, site }) => {
    await openPage(page, { url: site.publish(POLICY['saved-compiler']), tab: 'My code' });
    await openCode(page, STYLES.TypeScript);
    await expect(editor(page)).toContainText('class Node');
    await run(page);
    await expect(results(page)).toContainText('All tests pass');
  });

  test('the compiler loads from the site, and tests the example from a saved page', CPP, async ({ page, site }) => {
    await openExample(page, atThisComputer(site.publish(POLICY['served-compiler'])));
    await press(page, 'Run');
    await expect(page.getByText(/Starting the compiler|Compiling…/)).toBeVisible({ timeout: COMPILING_MS });

    // As a file, it finds the header that other tests have compiled.
    const policy = `<head><meta http-equiv="Content-Security-Policy" content="${POLICY['saved-compiler']}">`;
    await openExample(page, pageFile(savedWithCompiler().replace('<head>', policy)));
    await run(page);
    await expect(results(page)).toContainText('Queue: crash (queue.h, line 32');
  });
});

tolerant.describe('under a stricter policy', () => {
  const test = tolerant.extend(fixtures);
  const without = (part) => POLICY['served-compiler'].replace(part, '');

  test('the page and a saved page say that they lack inline scripts or styles', async ({ page, site }) => {
    await openPage(page, { url: site.publish(POLICY.page) });
    for (const html of [BUILT, await savePage(page)]) {
      for (const directive of ['script-src', 'style-src']) {
        await page.goto(site.publish(without(new RegExp(`${directive} [^;]*;`)), html));
        await expect(page.getByText('cannot work')).toBeInViewport();
        await expect(page.getByText('cannot work')).toContainText(directive);
      }
    }
  });

  test('a sandbox is named if it drops forms, and the one in the manual lets the page work', async ({ page, site }) => {
    await openPage(page, { url: site.publish(`${POLICY.page}; sandbox allow-scripts`) });
    await expect(page.getByText('include allow-forms')).toBeVisible();
    await openPage(page, { url: site.publish(`${POLICY.page}; ${POLICY.sandbox}`) });
    expect(await savePage(page)).toContain('saved-state');
    await expect(page.getByText('include allow-forms')).toBeHidden();
  });

  for (const [part, advice] of [
    ["'wasm-unsafe-eval'", "'wasm-unsafe-eval' in script-src"],
    ["connect-src 'self'", "'self' in connect-src"],
    ['worker-src blob:;', 'blob: in worker-src'],
  ]) {
    test(`Run asks for ${advice} and gives no verdict, and a large maze still opens`, async ({ page, site }) => {
      await openExample(page, atThisComputer(site.publish(without(part))));
      await run(page);
      await expect(page.getByRole('alert')).toContainText(advice);
      await expect(results(page)).toContainText('Press Run');
      await showTab(page, 'Aquarium');
      await openMaze(page, LARGE_MAZE);
      await expect.poll(() => site.violations.length).toBeGreaterThan(0);
    });
  }
});
