// My code in a browser: from an edit to its results against g++ only building the same folder, and the longest task.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { allowing, atMost, report, seconds, TASK_HEADING, taskFigure } from './figures.ts';
import { longestTask, watchTasks } from './long-tasks.ts';
import { Rounds, timed } from './measure.ts';
import { visitMyCode } from './page-driver.ts';

const FOLDER = 'test-results/bench/code';
const [EDITS, RETURNS] = [5, 3];
const RETURN_VISIT = 'The first Run on a return visit, at once';

const PROJECTS = {
  'A right project': solvedStarter(),
  'A list with a wrong result': solvedStarter({ 'List::getRear': 'return head->item;' }),
  'A faulty list that fails the search too': solvedStarter({ 'List::getFront': 'return tail->item;' }),
};
const BOUNDS = { [RETURN_VISIT]: 2.4, 'A right project': 1.7, 'A faulty list that fails the search too': 1.7 };
const RUNAWAYS = {
  'an endless loop': solvedStarter({ 'Player::update': 'for (;;) m_brain.push(getCurr());' }),
  'a flood of prints': solvedStarter({
    'Stack::peek': 'for (int i = 0; i < 2000; i++) std::cout << i << std::endl;\n return m_list.getFront();',
  }),
};

function write(project) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(project)) writeFileSync(`${FOLDER}/${name}`, text);
  return Object.keys(project).map((name) => `${FOLDER}/${name}`);
}

async function openPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await watchTasks(page);
  await visitMyCode(page, url);
  return page;
}

async function open(page, project) {
  await page.getByLabel('Open code').setInputFiles(write(project));
  await page.getByRole('status').getByText('Press Run').waitFor();
}

/** From Ctrl+Enter until the results and the recording of the chosen test are on show. */
async function timeRun(page) {
  const began = performance.now();
  await page.keyboard.press('Control+Enter');
  await page.waitForFunction(() => document.querySelector('.results[aria-busy=false]:not(.old) .finding'), undefined, {
    polling: 20,
  });
  return performance.now() - began;
}

const timeBuild = () => timed(() => execSync('g++ *.cpp', { cwd: FOLDER }));

async function timeEdits(page, project) {
  await open(page, project);
  await timeRun(page);
  const rounds = new Rounds();
  for (let i = 0; i < EDITS; i++) {
    await page.locator('.source-editor .cm-content').press('Control+End');
    await page.keyboard.insertText(`\nconst int EDIT_${i} = ${i};\n`);
    rounds.add({ ours: await timeRun(page), theirs: timeBuild() });
  }
  return rounds;
}

/** The page is loaded again with its project, and Run is pressed after a pause. */
async function timeReturns(page, pauseMs) {
  const rounds = new Rounds();
  for (let i = 0; i < RETURNS; i++) {
    await page.reload();
    await page.getByRole('status').getByText('Press Run').waitFor();
    await page.waitForTimeout(pauseMs);
    rounds.add({ ours: await timeRun(page), theirs: timeBuild() });
  }
  return rounds;
}

function speedRow(name, rounds) {
  const times = ['ours', 'theirs'].map((side) => seconds(rounds.time(side)));
  return [name, ...times, allowing(BOUNDS[name], atMost(1.5, rounds.ratio('ours', 'theirs')))];
}

const taskRow = async (page, name, job) => [name, taskFigure(await longestTask(page, job))];

ensureBrowser();
const server = spawn(process.execPath, ['dist/node/nemo.js', 'open'], { env: { ...process.env, BROWSER: 'none' } });
process.on('exit', () => server.kill());
const address = String(await once(server.stdout, 'data')).trim();
spawnSync(process.execPath, ['dist/node/nemo.js', 'open', '--save', `${FOLDER}.html`]);
const browser = await chromium.launch(launchOptions());
const [speeds, tasks] = [[], []];

for (const [where, url] of [
  ['a saved page', pathToFileURL(resolve(`${FOLDER}.html`)).href],
  ['the server', address],
]) {
  const page = await openPage(browser, url);
  await open(page, solvedStarter());
  const first = async () => speeds.push([`The first Run, from ${where}`, seconds(await timeRun(page)), '', '']);
  tasks.push(await taskRow(page, `The first Run, from ${where}`, first));
  if (url === address) {
    speeds.push(speedRow('The first Run on a return visit, after 5 s', await timeReturns(page, 5000)));
    speeds.push(speedRow(RETURN_VISIT, await timeReturns(page, 0)));
  }
  for (const [name, project] of url === address ? Object.entries(PROJECTS) : []) {
    const edit = async () => {
      const rounds = await timeEdits(page, project);
      await page.keyboard.press('Escape');
      await page.keyboard.press('End');
      speeds.push(speedRow(name, rounds));
    };
    tasks.push(await taskRow(page, `${name}: editing and running`, edit));
  }
  for (const [name, project] of url === address ? Object.entries(RUNAWAYS) : []) {
    const watch = async () => {
      await open(page, project);
      await timeRun(page);
      await page
        .locator('.results details', { hasText: 'Search, smooth' })
        .evaluate((part) => part.setAttribute('open', ''));
      await page.getByRole('button', { name: '"large"' }).click();
      await page.getByRole('heading', { name: '"large"' }).waitFor();
      for (const button of ['Finish', 'Restart', 'Step'])
        await page.getByRole('button', { name: button, exact: true }).click();
    };
    tasks.push(await taskRow(page, `Running and watching ${name}`, watch));
  }
  await page.close();
}
await browser.close();
server.kill();
report(['From Run to results', 'Ours', '`g++ *.cpp`', 'Ratio (target 1.5)'], speeds);
report(['My code', TASK_HEADING], tasks);
