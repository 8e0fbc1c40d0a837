// `nemo test` as a whole process: on a right submission against g++'s build, and on some that run away against that.
import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { atMost, megabytes, report, seconds } from './figures.ts';
import { Rounds, timed } from './measure.ts';

const FOLDER = 'test-results/bench/faulty';
const FAULTS = {
  'A loop that keeps making nodes': {
    'List::addToRear': 'addItem(size, item);\n for (Node* n = head; n; n = n->next) if (!n->next) addItem(size, item);',
  },
  'A loop that never moves on': {
    'List::findItem': 'for (Node* n = head; n; ) if (n->item == item) return 0;\n return -1;',
  },
  'Recursion without end': { 'List::getSize': 'return getSize() + 1;' },
  'Template recursion without end': { 'List::getSize': 'List<Type*> other;\n return other.getSize();' },
  'A search that keeps pushing': { 'Player::update': 'for (;;) m_brain.push(getCurr());' },
};

function measure(bodies) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(solvedStarter(bodies))) writeFileSync(`${FOLDER}/${name}`, text);
  const args = ['--require', './test/bench/report-memory.cjs', 'dist/node/nemo.js', 'test', FOLDER, '--json'];
  let peak = 0;
  const time = timed(() => {
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status !== (bodies ? 1 : 0)) throw new Error(`nemo test ended with ${status}: ${stderr}`);
    peak = Number(/\d+(\.\d+)?$/.exec(stderr)[0]);
  });
  return { time, peak };
}

// The first run fills the compiler's cache.
measure();
const rounds = new Rounds();
const rows = Object.entries(FAULTS).map(([name, bodies]) => {
  const right = measure().time;
  rounds.add({ right, build: timed(() => execSync('g++ *.cpp -o ../faulty.out', { cwd: FOLDER })) });
  const { time, peak } = measure(bodies);
  return [name, seconds(time), atMost(3, time / right), atMost(600, peak, megabytes(peak))];
});
const times = ['right', 'build'].map((side) => seconds(rounds.time(side)));
report(
  ['A whole process', '`nemo test`', '`g++ *.cpp`', 'Ratio (target 2)'],
  [['The starter, solved', ...times, atMost(2, rounds.ratio('right', 'build'))]],
);
report(['Faulty submission', 'Time', 'Against a right one (target 3)', 'Peak memory (target 600 MB)'], rows);
