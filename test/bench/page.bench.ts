// The built page at 2049 × 2049 against 21 × 21, in one browser, on each renderer.
import { chromium } from '@playwright/test';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { allowing, atMost, megabytes, report, taskFigure } from './figures.ts';
import { openField, perfectMaze } from './grids.ts';
import { longestTask } from './long-tasks.ts';
import { fileOf, PAGE, PageDriver } from './page-driver.ts';

const [SMALL, LARGE] = [21, 2049];
const LOADS = 50;
/** Loads before this one fill caches and compile code. */
const SETTLED_LOAD = 10;

const mazeFile = (side, seed = 1) => fileOf(`page-${side}-${seed}.txt`, writeMaze(perfectMaze(side, side, seed)));

const CLOSE_VIEW_BOUNDS = { webgl: 2.1 };

async function frameTimes(driver, renderer) {
  const times = {};
  for (const side of [SMALL, LARGE]) {
    await driver.open(mazeFile(side));
    times[`${side} out`] = await driver.medianFrame('60 ticks/s');
    await driver.press('Zoom in');
    await driver.press('Follow Nemo');
    times[`${side} in`] = await driver.medianFrame('60 ticks/s');
  }
  times.racing = await driver.medianFrame('10,000 ticks/s');
  await driver.press('Fit');
  times.fastest = await driver.medianFrame('Fastest');
  await driver.press('Sharks');
  await driver.type('Count', 1000);
  times.sharks = await driver.medianFrame('60 ticks/s');
  // Just large enough for them all, and just small enough to be drawn as coral.
  await driver.open(fileOf('crowd.txt', writeMaze(openField(57, 40))));
  times.crowd = await driver.medianFrame('6 ticks/s');
  await driver.type('Count', 3);

  const beside = (ms, small) => `${ms.toFixed(1)} ms, ${(ms / small).toFixed(2)}×`;
  const against = (ms, small) => atMost(1.5, ms / small, beside(ms, small));
  return {
    'Frame at 21², zoomed out': `${times['21 out'].toFixed(1)} ms`,
    'Frame at 2049², zoomed out (target 1.5×)': against(times['2049 out'], times['21 out']),
    'Frame at 21², zoomed in': `${times['21 in'].toFixed(1)} ms`,
    'Frame at 2049², zoomed in (target 1.5×)': allowing(
      CLOSE_VIEW_BOUNDS[renderer],
      against(times['2049 in'], times['21 in']),
    ),
    'Frame at 2049² with 1,000 sharks (target 1.5×)': against(times.sharks, times['21 out']),
    'Frame with 1,000 sharks all in close view (target 1.5×)': allowing(
      CLOSE_VIEW_BOUNDS[renderer],
      against(times.crowd, times['21 out']),
    ),
    'Frame at 2049², following Nemo at 10,000 ticks/s': beside(times.racing, times['21 in']),
    'Frame at 2049² at the fastest speed': beside(times.fastest, times['21 out']),
  };
}

async function longTasks(driver) {
  const file = mazeFile(LARGE, 2);
  const jobs = {
    loading: () => driver.open(file),
    generating: () => driver.generate(LARGE),
    playing: () => driver.medianFrame('Fastest'),
    finishing: () => driver.finish(),
    scrubbing: () => driver.scrub([0.1, 0.9, 0.5, 0, 1]),
  };
  const rows = {};
  for (const [name, job] of Object.entries(jobs)) {
    rows[`Longest task ${name} (target 100 ms)`] = taskFigure(await longestTask(driver.page, job));
  }
  return { ...rows, 'Peak heap (target 500 MB)': atMost(500, driver.peakHeap, megabytes(driver.peakHeap)) };
}

async function heapOverLoads(driver) {
  const heap = {};
  for (let load = 1; load <= LOADS; load++) {
    await driver.open(mazeFile(load % 10 === 5 ? LARGE : 101 + 20 * (load % 10), load));
    await driver.scrub([0.02]);
    if (load === SETTLED_LOAD || load === LOADS) heap[load] = await driver.liveHeap();
  }
  const [early, late] = [heap[SETTLED_LOAD], heap[LOADS]];
  const figure = atMost(3, late - early, `${early.toFixed(1)} MB, ${late.toFixed(1)} MB`);
  return { [`Live heap after ${SETTLED_LOAD} and ${LOADS} loads (target 3 MB more)`]: figure };
}

ensureBrowser();
const browser = await chromium.launch(launchOptions());
const columns = [];
for (const renderer of ['canvas', 'webgl']) {
  const driver = await PageDriver.start(browser);
  await driver.visit(`${PAGE}?renderer=${renderer}`);
  await driver.press('Generate');
  columns.push({
    ...(await frameTimes(driver, renderer)),
    ...(await longTasks(driver)),
    ...(await heapOverLoads(driver)),
  });
  await driver.page.close();
}
await browser.close();
report(
  ['The page', 'Canvas', 'WebGL'],
  Object.keys(columns[0]).map((row) => [row, ...columns.map((column) => column[row])]),
);
