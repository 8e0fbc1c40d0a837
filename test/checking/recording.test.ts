import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NEMO, scratchFolder } from '../support/nemo.ts';
import { shipped, verdictOn } from './support.ts';

const has = (program) => spawnSync(program, ['--version']).status === 0;
const GAME = readFileSync('test/checking/mock-game.cpp', 'utf8');

describe.skipIf(!has('g++'))('with a C++ compiler', () => {
  /** Builds the game with the recorder in it, and returns what runs it and judges trace.txt. */
  function recorder(...flags) {
    const [includes, body] = readFileSync('src/kit/record_trace.cpp', 'utf8').split(/^(?=\/\/ 2\.)/m);
    const cwd = scratchFolder({ 'game.cpp': GAME.replace('// INCLUDES', includes).replace('// RECORDER', body) });
    execFileSync('g++', ['-std=c++11', '-Wall', '-Wextra', '-Werror', ...flags, 'game.cpp', '-o', 'game'], { cwd });
    return (name) => {
      cpSync(`mazes/${name}.txt`, join(cwd, 'maze.txt'));
      spawnSync(join(cwd, 'game'), { cwd });
      return verdictOn(shipped(name), readFileSync(join(cwd, 'trace.txt')));
    };
  }

  test('the recorder writes every tick and the last state, afresh on each run', () => {
    const record = recorder();
    expect(record('check_forks').summary).toMatch(/so is the last state, FREEDOM/);
    expect(record('check_sealed').summary).toMatch(/so is the last state, STUCK/);
  });

  test('the recorder loses nothing in a crash', () => {
    expect(recorder('-DCRASH_WHEN_STUCK')('check_sealed').fault).toBe('final-state');
  });

  test.skipIf(!has('timeout'))('the recipe for grading a folder gives a row for each student on each maze', () => {
    const [, recipe] = /## Grading a folder.*?```sh\n(.*?)```/s.exec(readFileSync('docs/teachers.md', 'utf8'));
    const cwd = scratchFolder();
    cpSync('mazes', join(cwd, 'mazes'), { recursive: true });
    for (const [student, source] of [
      ['a right', GAME],
      ['b jumps', `#define POP_TWICE\n${GAME}`],
      ['c broken', 'int main( {'],
    ]) {
      mkdirSync(join(cwd, 'submissions', student), { recursive: true });
      writeFileSync(join(cwd, 'submissions', student, 'main.cpp'), source);
    }
    spawnSync('sh', ['-c', `nemo() { "${process.execPath}" "${NEMO}" "$@"; }\n${recipe}`], { cwd });

    for (const name of ['check_forks', 'check_room', 'check_sealed']) {
      const rows = readFileSync(join(cwd, `${name}.csv`), 'utf8')
        .trim()
        .split('\n');
      expect(rows.map((row) => row.split(',')[2])).toEqual(['fault', '', 'jump', 'unreadable']);
    }
  });
});
