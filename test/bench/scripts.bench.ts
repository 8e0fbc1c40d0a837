// The assignment in TypeScript: from its files to all its results, against g++ only building the same one in C++.
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { DEFAULT_RULES } from '../../src/exercises/nemo/rules.ts';
import { testSubmission } from '../../src/exercises/nemo/test-submission.ts';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { solvedScripts } from '../exercises/nemo/solved-scripts.ts';
import { filesOf, js } from '../languages/js/support.ts';
import { atMost, report, seconds } from './figures.ts';
import { Rounds, timed } from './measure.ts';

const FOLDER = 'test-results/bench/scripts';
const ROUNDS = 3;

const right = solvedScripts('ts');
const PROJECTS = {
  'A right project': right,
  'A list with a wrong result': { ...right, 'list.ts': right['list.ts'].replace('this.tail.item', 'this.head.item') },
};

async function timeTests(project) {
  const began = performance.now();
  const { report } = await testSubmission(filesOf(project), { language: js, rules: DEFAULT_RULES });
  if (report.ok !== (project === right)) throw new Error('The verdict is wrong.');
  return performance.now() - began;
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, text] of Object.entries(solvedStarter())) writeFileSync(`${FOLDER}/${name}`, text);
await timeTests(right);

const rows = [];
for (const [name, project] of Object.entries(PROJECTS)) {
  const rounds = new Rounds();
  for (let i = 0; i < ROUNDS; i++)
    rounds.add({ ours: await timeTests(project), theirs: timed(() => execSync('g++ *.cpp -o game', { cwd: FOLDER })) });
  rows.push([
    name,
    seconds(rounds.time('ours')),
    seconds(rounds.time('theirs')),
    atMost(0.5, rounds.ratio('ours', 'theirs')),
  ]);
}
report(['In TypeScript', 'Testing it', 'g++ building the C++', 'Ratio (target 0.5×)'], rows);
