// My search: from the last key to its restart in the page, and a large maze against our own watched search.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { jsLanguage } from '../../src/languages/js/index.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { recordSearch } from '../../src/searches/mine/record.ts';
import { EXAMPLE, WITH_QUEUE } from '../searches/mine/examples.ts';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { allowing, atMost, milliseconds, report } from './figures.ts';
import { median, Rounds, timed } from './measure.ts';

const EDITS = 11;
const ROUNDS = 5;

/** Timed in the page, from an edit until the timeline is back at its start. */
async function timeRestart(page) {
  await page.getByRole('button', { name: 'Finish', exact: true }).click();
  await page.getByRole('status').getByText('FREEDOM').waitFor();
  await page.locator('.my-search .cm-content').press('Control+End');
  return page.evaluate(async () => {
    const began = performance.now();
    document.execCommand('insertText', false, ';');
    do await new Promise((next) => setTimeout(next, 2));
    while (document.querySelector('[role=status]').textContent.includes('FREEDOM'));
    return performance.now() - began;
  });
}

async function measureRestart() {
  ensureBrowser();
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(resolve('dist/index.html')).href);
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption({ label: 'My search' });
  await page.getByText('The route takes').waitFor();
  const times = [];
  for (let i = 0; i < EDITS; i++) times.push(await timeRestart(page));
  await browser.close();
  const time = median(times);
  report(
    ['My search', 'Time (target 200 ms)'],
    [['From the last key to the restart', atMost(200, time, milliseconds(time))]],
  );
}

function watchToEnd(maze, settings) {
  const aquarium = new Aquarium(maze, settings);
  while (aquarium.step());
  return aquarium.replayer.pops;
}

async function measureLargeMaze() {
  const wasm = readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  const js = await jsLanguage(wasm);
  const maze = generateMaze({ kind: 'backtracker', width: 201, height: 201, seed: 1 });
  const rows = [];
  for (const [title, algorithm, text] of [
    ['The example', 'dfs', EXAMPLE],
    ['With a Queue', 'bfs', WITH_QUEUE],
  ]) {
    const settings = settingsFor(maze, { algorithm, teleport: true, sharks: 0 });
    const rounds = new Rounds();
    for (let i = 0; i < ROUNDS; i++) {
      const began = performance.now();
      const recording = await recordSearch(js, text, maze);
      const pops = watchToEnd(maze, { ...settings, algorithm: 'mine', recording });
      const mine = performance.now() - began;
      if (pops !== watchToEnd(maze, settings)) throw new Error('The searches differ');
      rounds.add({ mine, ours: median(Array.from({ length: 5 }, () => timed(() => watchToEnd(maze, settings)))) });
    }
    const times = ['mine', 'ours'].map((name) => milliseconds(rounds.time(name)));
    rows.push([title, ...times, allowing(700, atMost(20, rounds.ratio('mine', 'ours')))]);
  }
  report(['A 201 × 201 maze', 'My search', 'Ours, watched', 'Ratio (target 20)'], rows);
}

await measureRestart();
await measureLargeMaze();
