// `nemo grade` and `nemo test --watch`, which compile and run every test, against g++ only building the same folders.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { zipSync } from 'fflate';
import { COURSE, edited } from '../exercises/nemo/course.ts';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { ensureBrowser, launchOptions } from '../support/browser.js';
import { atMost, report, seconds } from './figures.ts';
import { Rounds, timed } from './measure.ts';
import { visitMyCode } from './page-driver.ts';

const CLASS = 'test-results/bench/class';
const [STUDENTS, SAVES] = [24, 5];

/** The starter, solved with a queue and copy constructors too. */
const RIGHT = {
  ...solvedStarter(),
  'list.h': COURSE['list.h'],
  'stack.h': COURSE['stack.h'],
  'queue.h': COURSE['queue.h'],
};

/** Right, right when teleporting only, a wrong result, a tail that dangles, a leak and an endless loop. */
const VARIANTS = [
  RIGHT,
  { ...RIGHT, 'player.cpp': RIGHT['player.cpp'].replace('dy * dy > 1', 'dy * dy < 0') },
  edited(RIGHT, 'list.h', ['return tail->item;', 'return head->item;']),
  edited(RIGHT, 'list.h', ['    tail = head;\n', ';\n']),
  edited(RIGHT, 'list.h', ['  delete gone;\n', '']),
  edited(RIGHT, 'list.h', ['  tail = tail->prev;\n', '  while (tail->prev) {}\n']),
];

rmSync(CLASS, { recursive: true, force: true });
const folders = Array.from({ length: STUDENTS }, (_, i) => {
  const folder = `${CLASS}/student-${i}`;
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(VARIANTS[i % VARIANTS.length])) {
    writeFileSync(`${folder}/${name}`, name.endsWith('.txt') ? text : `// ${folder}\n${text}`);
  }
  return folder;
});

// The program goes beside the class, so that it neither wakes the watcher nor is graded.
const build = (cwd) => execSync('g++ *.cpp -o ../../class.out', { cwd });

/** From each save to its result, in turns with a build. The first result fills the compiler's cache. */
async function timeSaves(folder) {
  const watcher = spawn(process.execPath, ['dist/node/nemo.js', 'test', folder, '--watch', '--json']);
  const results = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  await results.next();
  const rounds = new Rounds();
  for (let i = 0; i < SAVES; i++) {
    const began = performance.now();
    appendFileSync(`${folder}/list.h`, `const int SAVE_${i} = ${i};\n`);
    if (!JSON.parse((await results.next()).value).ok) throw new Error('A right submission failed.');
    rounds.add({ ours: performance.now() - began, theirs: timed(() => build(folder)) });
  }
  watcher.kill();
  return rounds;
}

function grade() {
  const args = ['dist/node/nemo.js', 'grade', CLASS, '--json', '--out', `${CLASS}/grades`];
  const rows = String(spawnSync(process.execPath, args).stdout).trimEnd().split('\n').map(JSON.parse);
  const right = rows.filter(({ ok }) => ok).length;
  if (right !== STUDENTS / VARIANTS.length) throw new Error(`${right} of ${rows.length} submissions passed.`);
}

/** One round is long enough to even out a drift. Half of the builds come before it, and half after. */
function timeGrading() {
  const before = timed(() => folders.slice(0, STUDENTS / 2).forEach(build));
  const ours = timed(grade);
  const after = timed(() => folders.slice(STUDENTS / 2).forEach(build));
  const rounds = new Rounds();
  rounds.add({ ours, theirs: before + after });
  return rounds;
}

/** From picking the class's zip until the last student is graded. */
async function timePage() {
  const file = resolve(`${CLASS}/../class.html`);
  spawnSync(process.execPath, ['dist/node/nemo.js', 'open', '--save', file]);
  rmSync(`${CLASS}/grades`, { recursive: true });
  const zip = resolve(`${CLASS}/../class.zip`);
  const paths = readdirSync(CLASS, { recursive: true }).filter((path) => path.includes('.'));
  writeFileSync(zip, zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(`${CLASS}/${path}`)]))));
  await ensureBrowser();
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await visitMyCode(page, pathToFileURL(file).href);
  const began = performance.now();
  await page.getByLabel('Open code').setInputFiles(zip);
  await page.getByRole('status').getByText(`${STUDENTS} students graded`).waitFor({ timeout: 0 });
  const time = performance.now() - began;
  await browser.close();
  return time;
}

const row = (name, rounds) => [
  name,
  seconds(rounds.time('ours')),
  seconds(rounds.time('theirs')),
  atMost(1.5, rounds.ratio('ours', 'theirs')),
];
const saves = await timeSaves(folders[0]);
const grading = timeGrading();
report(
  ['Task', 'Ours', '`g++ *.cpp`', 'Ratio (target 1.5)'],
  [row(`\`nemo grade\`, ${STUDENTS} submissions`, grading), row('`nemo test --watch`, a save', saves)],
);

const inPage = new Rounds();
inPage.add({ ours: await timePage(), theirs: grading.time('ours') });
report(['A class', 'In the page', '`nemo grade`', 'Ratio (target 1.5)'], [row(`${STUDENTS} submissions`, inPage)]);
