import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/nemo.ts';
import { shipped, verdictOn } from './support.ts';

const has = (program) => spawnSync(program, ['--version']).status === 0;
const GAME = readFileSync('test/exercises/trace/mock-game.cpp', 'utf8');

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
});
