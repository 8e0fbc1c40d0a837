import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STARTER } from '../../../src/exercises/nemo/starter.ts';
import { nemo, scratchFolder } from '../../support/nemo.ts';
import { solvedStarter } from './solved.ts';

const compiler = ['g++', 'clang++'].find((name) => spawnSync(name, ['--version']).status === 0);

/** Builds the game, as one unit to save time. Returns what plays it to its end on a maze. */
function build(files) {
  const units = Object.keys(files).filter((name) => name.endsWith('.cpp'));
  const cwd = scratchFolder({ ...files, 'all.cc': units.map((name) => `#include "${name}"\n`).join('') });
  const flags = ['-std=c++11', '-Wall', '-pedantic', '-Werror'];
  const { status, stderr } = spawnSync(compiler, [...flags, 'all.cc', '-o', 'game'], { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, '']);
  return (maze) => spawnSync(join(cwd, 'game'), [maze], { cwd, input: '', encoding: 'utf8' });
}

describe.skipIf(compiler === undefined)('the starter, with a compiler of this machine', () => {
  test('builds as it is, and stops at a method that is still to write', () => {
    expect(build(STARTER)('maze.txt').stderr).toContain('To do: write Stack::push');
  });

  test('once written, plays in a form that nemo check finds right', () => {
    const play = build(solvedStarter());
    for (const [maze, ending] of [
      ['check_forks.txt', "You've reached the end!"],
      ['check_sealed.txt', 'Got stuck with no way out'],
    ]) {
      const { stdout } = play(maze);
      expect(stdout).toContain(ending);
      expect(nemo(['check', `mazes/${maze}`, '-'], { input: stdout })).toMatchObject({ status: 0, stderr: '' });
    }
    expect(play('missing.txt')).toMatchObject({ status: 1, stderr: 'missing.txt was not found.\n' });
  });
});
