import { expect, test } from 'vitest';
import { COMPILING } from '../support/nemo.ts';
import { hasJudge } from './judge.ts';
import { mutantsOf, plainText, switchedText } from './mutator.ts';
import { formatTrial, study } from './study.ts';
import { SUBMISSIONS } from './submissions.ts';

test('every mutant changes its line, and none moves a line', () => {
  for (const { project, file, end } of SUBMISSIONS) {
    const [text, lines] = [project[file], project[file].split('\n')];
    const mutants = mutantsOf(text, end, 30, 1);
    expect(switchedText(text, mutants).split('\n')).toHaveLength(lines.length);
    for (const mutant of mutants) {
      const after = plainText(text, mutant).split('\n');
      expect(after).toHaveLength(lines.length);
      expect(after[mutant.line - 1]).not.toBe(lines[mutant.line - 1]);
    }
  }
});

// `npm run verdicts` tries them all.
test.skipIf(!hasJudge())('agrees with g++ and its sanitizers on a right list and its mutants', COMPILING, async () => {
  const trials = await study(SUBMISSIONS[0], 8, 1);
  expect(trials.filter(({ outcome }) => outcome.startsWith('false')).map(formatTrial)).toEqual([]);
  expect(trials.filter(({ label }) => !label.isRight).length).toBeGreaterThan(5);
});
