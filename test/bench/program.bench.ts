// A program in My code: from Run to its first step against g++ only building it, and a recording of a million steps.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { STARTING_POINTS } from '../../src/projects/ready-made.ts';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { allowing, atMost, megabytes, milliseconds, report, seconds } from './figures.ts';
import { median, Rounds, timed } from './measure.ts';
import { visitMyCode } from './page-driver.ts';
import { LONG_PROGRAMS } from './programs.ts';

const FOLDER = 'test-results/bench/program';
const EDITS = 5;
/** As shares of the run. */
const SEEKS = [0, 1, 0.5, 0.1, 0.9, 0.3, 1, 0];

async function open(page, { name, text }) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
  await page.getByLabel('Open code').setInputFiles(`${FOLDER}/${name}`);
  await page.getByRole('heading', { name: 'Press Run' }).waitFor();
}

/** Timed in the page, from the press of Run until a step is on show. */
function timeRun(page) {
  return page.evaluate(async () => {
    const began = performance.now();
    // Run would test a file that has a queue. Its program then has a button of its own.
    const own = document.querySelector('[aria-label=Program] > .project-actions button');
    (own ?? document.querySelector('.actions .primary')).click();
    do await new Promise((next) => setTimeout(next, 5));
    while (!document.querySelector('[aria-label=Program][aria-busy=false]:not(.old) .finding'));
    return performance.now() - began;
  });
}

/** From a move of the slider until the picture of that step is laid out. */
function timeSeek(page, share) {
  return page.evaluate(async (share) => {
    const slider = document.querySelector('.scrubber input');
    slider.value = String(Math.round(share * slider.max));
    const began = performance.now();
    slider.dispatchEvent(new Event('input'));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    return performance.now() - began;
  }, share);
}

async function heapOf(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 2 ** 20;
}

ensureBrowser();
const server = spawn(process.execPath, ['dist/node/nemo.js', 'open'], { env: { ...process.env, BROWSER: 'none' } });
process.on('exit', () => server.kill());
const address = String(await once(server.stdout, 'data')).trim();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
const devtools = await page.context().newCDPSession(page);
await visitMyCode(page, address);

const speeds = [];
for (const [title, file] of STARTING_POINTS.cpp.programs) {
  await open(page, file);
  await timeRun(page);
  const rounds = new Rounds();
  const build = () => execSync(`${file.name.endsWith('.c') ? 'gcc' : 'g++'} ${file.name}`, { cwd: FOLDER });
  for (let i = 0; i < EDITS; i++) {
    await page.locator('.source-editor .cm-content').press('Control+End');
    await page.keyboard.insertText(`const int EDIT_${i} = ${i};\n`);
    rounds.add({ ours: await timeRun(page), theirs: timed(build) });
  }
  speeds.push([
    title,
    seconds(rounds.time('ours')),
    seconds(rounds.time('theirs')),
    allowing(file.name.endsWith('.c') ? 5 : 1.4, atMost(1, rounds.ratio('ours', 'theirs'))),
  ]);
}

const sizes = [];
for (const [title, text] of Object.entries(LONG_PROGRAMS)) {
  await open(page, { name: 'long.cpp', text });
  const before = await heapOf(devtools);
  const run = await timeRun(page);
  await page.getByText('1,000,001', { exact: true }).waitFor();
  const rounds = [];
  for (let i = 0; i < 3; i++) {
    const times = [];
    for (const share of SEEKS) times.push(await timeSeek(page, share));
    rounds.push(Math.max(...times));
  }
  const [size, seek] = [(await heapOf(devtools)) - before, median(rounds)];
  sizes.push([title, seconds(run), atMost(200, size, megabytes(size)), atMost(100, seek, milliseconds(seek))]);
}
await browser.close();
server.kill();
report(['From Run to the first step', 'Ours', '`g++` or `gcc`', 'Ratio (target 1)'], speeds);
report(['A million steps', 'Run', 'Memory (target 200 MB)', 'Slowest seek (target 100 ms)'], sizes);
