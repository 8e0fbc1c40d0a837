// `nemo grade` and `nemo test --watch`, which compile and run every test, against g++ only building the same folders.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { createInterface } from 'node:readline';
import { solvedStarter } from '../submissions/starter/solved.ts';
import { atMost, median, printTable, timed } from './measure.ts';

const CLASS = 'test-results/bench/class';
const [STUDENTS, SAVES] = [24, 5];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** Right, right when teleporting only, a wrong result, a crash, a leak and an endless loop. */
const VARIANTS = [
  solvedStarter(),
  { ...solvedStarter(), 'player.cpp': solvedStarter()['player.cpp'].replace('dy * dy > 1', 'dy * dy < 0') },
  solvedStarter({ 'List::getRear': 'return head->item;' }),
  solvedStarter({ 'Stack::peek': 'return m_list.getItem(1);' }),
  solvedStarter({ 'List::~List': '' }),
  solvedStarter({ 'List::findItem': 'for (Node* n = head; n; ) if (n->item == item) return 0;\n return -1;' }),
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

/** From each save to its result. The first result, which also fills the compiler's cache, is not timed. */
async function timeSaves(folder) {
  const watcher = spawn(process.execPath, ['dist/node/nemo.js', 'test', folder, '--watch', '--json']);
  const results = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  await results.next();
  const times = [];
  for (let i = 0; i < SAVES; i++) {
    const began = performance.now();
    appendFileSync(`${folder}/list.h`, `const int SAVE_${i} = ${i};\n`);
    if (!JSON.parse((await results.next()).value).ok) throw new Error('A right submission failed.');
    times.push(performance.now() - began);
  }
  watcher.kill();
  return times;
}

function grade() {
  const args = ['dist/node/nemo.js', 'grade', CLASS, '--json', '--out', `${CLASS}/grades`];
  const rows = String(spawnSync(process.execPath, args).stdout).trimEnd().split('\n').map(JSON.parse);
  const right = rows.filter(({ ok }) => ok).length;
  if (right !== STUDENTS / VARIANTS.length) throw new Error(`${right} of ${rows.length} submissions passed.`);
}

const saves = await timeSaves(folders[0]);
const grading = timed(grade);
const builds = folders.map((cwd) => timed(() => execSync('g++ *.cpp', { cwd })));
const [oneBuild, allBuilds] = [median(builds), builds.reduce((sum, ms) => sum + ms)];
const row = (name, ours, theirs) => [name, seconds(ours), seconds(theirs), atMost(1.5, ours / theirs)];
printTable(
  [`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`, 'Ours', '`g++ *.cpp`', 'Ratio (target 1.5)'],
  [
    row(`\`nemo grade\`, ${STUDENTS} submissions`, grading, allBuilds),
    row('`nemo test --watch`, the second result', saves[0], oneBuild),
    row(`The same, median of ${SAVES} saves`, median(saves), oneBuild),
  ],
);
