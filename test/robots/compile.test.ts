import { describe, expect, test } from 'vitest';
import { compile } from '../../src/robots/compile.ts';
import { detectLanguage } from '../../src/robots/detect.ts';
import { karel, pose, refusal, robotSim, run } from './support.ts';

describe('telling the languages apart', () => {
  test.each([
    [`{ PLACE 1,2,EAST\nprint n }\n${karel('move')}`, 'karel'],
    [`/* #1: a 5" wall */ ${karel('move').replaceAll('\n', ' ')}`, 'karel'],
    ['// not BEGINNING-OF-PROGRAM\nmove\nleft', 'probot'],
    ['place 0,0,north\nprint', 'probot'],
    ['print "a BEGINNING-OF-PROGRAM"', 'robotsim'],
    [robotSim('def left: { turnleft } left; left; left'), 'robotsim'],
    ['place = 1\nreport = place', 'robotsim'],
    ['turnleft\nright', 'robotsim'],
    ['# one step\nmove', 'robotsim'],
    ['# one step\nMOVE', 'probot'],
    ['# start\nPLACE 0,0,EAST # if n = 1:', 'probot'],
    ['```\nLEFT\n```\nif in doubt, print it:', 'probot'],
    ['move\nmove', undefined],
  ])('%j is %s', (source, language) => {
    expect(detectLanguage(source)).toBe(language);
  });

  test('a fallback settles a doubt, and a forced language overrules the content', () => {
    expect(compile('move', { fallback: 'robotsim' }).language).toBe('robotsim');
    expect(compile('LEFT', { fallback: 'robotsim' }).language).toBe('probot');
    expect(refusal(() => compile('LEFT', { language: 'karel' }))).toContain('Expected BEGINNING-OF-PROGRAM');
  });

  test.each(['3 4 west 8', 'KarelWorld\nbeepers 1 1 1', 'Dimension: (2, 2)', '{"dimensions": {}}'])(
    '%j is a world',
    (text) => {
      expect(refusal(() => compile(text))).toBe('This is a world, not a program.');
    },
  );
});

test('a program in a Markdown fence is read, and its mistakes keep their lines', () => {
  const answer = (code) => `Here's my try:\n\n\`\`\`text\n${code}\n\`\`\`\n\nIs it right?`;
  expect(pose(run(answer(karel('move turnoff'))))).toBe('1,2 north');
  expect(run(answer('PLACE 1,1,EAST # start\n# then\nREPORT')).output).toEqual(['1,1,EAST']);
  expect(refusal(() => compile(answer('turnleft\nmvoe')))).toMatch(/^5:1: /);
});

describe('limits', () => {
  test.each([
    ['Karel blocks', (depth) => karel(`${'BEGIN '.repeat(depth)}move${' END'.repeat(depth)}`)],
    ['Karel loops', (depth) => karel(`${'ITERATE 1 TIMES BEGIN '.repeat(depth)}move${' END'.repeat(depth)}`)],
    ['Karel ELSEs', (depth) => karel(`${'IF facing-east THEN move ELSE '.repeat(depth)}move`)],
    ['RobotSim', (depth) => robotSim(`${'repeat 1 times: {'.repeat(depth)}move${'}'.repeat(depth)}`)],
  ])('nesting: %s', (_, nest) => {
    expect(run(nest(200)).status).toBe('done');
    for (const depth of [201, 20_000]) expect(refusal(() => compile(nest(depth)))).toContain('limit of 200 levels');
  });

  test('source is measured in bytes', () => {
    expect(refusal(() => compile(`LEFT //${'é'.repeat(2 ** 19)}`))).toBe(
      'The program is larger than the limit of 1 MB.',
    );
  });

  test('calls', () => {
    const dive = (depth) => run(robotSim(`n = ${depth}; dive; def dive: { n = n - 1; if n > 0: { dive } }`));
    expect(dive(10_000).status).toBe('done');
    const message = 'Calling "dive" goes over the limit of 10,000 nested calls. Does the recursion ever stop?';
    expect(dive(10_001).fault).toEqual({ kind: 'limit', line: 8, message });
  });

  test('steps', () => {
    expect(run(karel('move move turnoff'), undefined, { maxSteps: 3 }).status).toBe('done');
    const stopped = run(karel('move move move'), undefined, { maxSteps: 2, howToRaise: 'Ask.' });
    expect([pose(stopped), stopped.fault.message]).toEqual([
      '1,3 north',
      'The program reached the limit of 2 steps. Ask.',
    ]);
  });

  test.each(['WHILE facing-north DO BEGIN END', 'ITERATE 99999999999 TIMES BEGIN END'])('%s uses up steps', (loop) => {
    expect(run(karel(loop)).fault.message).toContain('limit of 10,000,000 steps');
  });

  test('output', () => {
    const machine = run(robotSim('while 1 == 1: { print "abc" }'));
    expect([machine.fault.message, machine.output.length]).toEqual([
      'The program reached the limit of 1 MB of output.',
      2 ** 18,
    ]);
  });

  test('an open world', () => {
    const machine = run(karel('WHILE front-is-clear DO move'));
    expect([machine.status, pose(machine)]).toEqual(['limit', '1,1000 north']);
    expect(machine.fault.message).toBe('The robot reached the limit of 1,000 cells per side.');
  });
});
