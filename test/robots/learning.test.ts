import { expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { GLOSSARIES } from '../../src/robots/glossary.ts';
import { LANGUAGES } from '../../src/robots/languages.ts';
import { stoppingLine } from '../../src/robots/machine/stopping-line.ts';
import { karel, pose, refusal, robotSim, run } from './support.ts';

test.each(Object.keys(LANGUAGES))('the glossary of %s has every word', (id) => {
  const { keywords, commands, tests } = LANGUAGES[id];
  const listed = Object.values(GLOSSARIES[id].groups)
    .flat(2)
    .join(' ')
    .match(/[\w-]+/g);
  expect([...keywords, ...commands, ...tests].filter((word) => !listed.includes(word))).toEqual([]);
});

test.each([
  ['turnright', 'east'],
  ['turn_around', 'south'],
])('the definition that the message gives for %s works', (name, facing) => {
  const forKarel = refusal(() => compile(karel(name))).split('EXECUTION: ')[1];
  expect(pose(run(karel(name, forKarel)))).toBe(`1,1 ${facing}`);
  const forRobotSim = refusal(() => compile(name, { language: 'robotsim' })).split('top: ')[1];
  expect(pose(run(`${forRobotSim.replaceAll(' / ', '\n')}\n${name}`))).toBe(`0,0 ${facing}`);
});

test('the user’s own spelling of a turn is suggested first', () => {
  expect(refusal(() => compile(karel('turnright', 'DEFINE turn-right AS move')))).toMatch(
    /Did you mean "turn-right"\?$/,
  );
});

test.each([
  [robotSim('def a: { move; turnleft } def b: { } a; # done').replace(/\n+/g, '\n'), [3, 3, 3, 4, 4, 0, 0, 0, 9, 9]],
  [karel('a\nturnoff', '\nDEFINE a AS BEGIN\nmove\nEND;\n'), [3, 3, 3, 3, 6, 6, 7, 7]],
])('a breakpoint stays in its definition, case %#', (source, lines) => {
  const program = compile(source);
  expect(lines.map((_, index) => stoppingLine(program, index + 1) ?? 0)).toEqual(lines);
});
