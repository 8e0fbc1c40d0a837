import { parseArgs } from 'node:util';
import { hasJudge } from './judge.ts';
import { formatTrial, isMiss, study, type Trial } from './study.ts';
import { SUBMISSIONS } from './submissions.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    // For each submission.
    mutants: { type: 'string', default: '11' },
    // Shows every trial, and not only the misses.
    all: { type: 'boolean' },
    // Builds each mutant as a whole submission of its own, which takes several times as long.
    plain: { type: 'boolean' },
  },
});
if (!hasJudge())
  throw new Error('This needs g++ 12 or later, with its address, leak and undefined-behavior sanitizers.');

// Any other arguments choose submissions by a part of their names, as in `player` or `list/ring`.
const chosen = SUBMISSIONS.filter(
  ({ name }) => positionals.length === 0 || positionals.some((one) => name.includes(one)),
);
const trials: Trial[] = [];
for (const submission of chosen) {
  const own = await study(submission, Number(values.mutants), Number(values.seed), values.plain);
  console.log(`# ${submission.name}: ${own.length - 1} mutants`);
  for (const trial of own) if (values.all || isMiss(trial)) console.log(formatTrial(trial));
  trials.push(...own);
}

const right = trials.filter(({ mutant }) => !mutant);
const harmless = trials.filter(({ mutant, label }) => mutant && label.isRight);
const wrong = trials.filter(({ label }) => !label.isRight);
const caught = wrong.filter(({ failure }) => failure);
const show = (title: string, among: Trial[], ...wanted: string[]) => {
  const count = among.filter(({ outcome, rule }) => wanted.includes(rule ?? outcome)).length;
  console.log(`${title}: ${count} of ${among.length} (${((100 * count) / (among.length || 1)).toFixed(1)}%)`);
};
console.log();
show('False passes, of wrong mutants', wrong, 'false pass');
show('False fails, of right solutions', right, 'false fail');
show('False fails, of mutants that g++ passes', harmless, 'false fail');
for (const rule of new Set(harmless.flatMap(({ rule }) => rule ?? [])))
  show(`  Rightly failed, as ${rule}`, harmless, rule);
show('Wrong lines, of wrong mutants that fail', caught, 'wrong line');
show('  The changed line or its function is named', caught, 'right line', 'right function');
show('  The changed line itself is named', caught, 'right line');
if (trials.some(({ outcome }) => outcome.startsWith('false'))) process.exitCode = 1;
