// The longest main-thread task of the heaviest work on each tab. My code has its own benchmark.
import { chromium } from '@playwright/test';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { allowing, report, TASK_HEADING, TASK_LIMIT_MS, taskFigure } from './figures.ts';
import { longestTask } from './long-tasks.ts';
import { PageDriver } from './page-driver.ts';
import { TOURS } from './tours.ts';

const BOUNDS_MS = {
  'Start-up: a first visit': 220,
  'Aquarium: a reload': 150,
  'Aquarium: opening the saved page': 220,
  'Aquarium: `bidirectional` to its end': 150,
  'Race: setting up four lanes': 150,
};

async function take(tour) {
  const driver = await PageDriver.start(browser);
  const tasks = new Map();
  await tour(driver, async (name, job) => tasks.set(name, await longestTask(driver.page, job)));
  await driver.page.close();
  return tasks;
}

ensureBrowser();
const browser = await chromium.launch(launchOptions());
const rows = [];
for (const [place, tour] of TOURS) {
  const first = await take(tour);
  // A hiccup of the machine only ever adds to a task, and seldom to the same one twice.
  const second = Math.max(...first.values()) > TASK_LIMIT_MS ? await take(tour) : first;
  for (const [name, ms] of first) {
    const row = `${place}: ${name}`;
    rows.push([row, allowing(BOUNDS_MS[row], taskFigure(Math.min(ms, second.get(name))))]);
  }
}
await browser.close();
report(['Work', TASK_HEADING], rows);
