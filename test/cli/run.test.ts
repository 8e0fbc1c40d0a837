import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { karel, robotSim } from '../robots/support.ts';
import { NEMO, nemo } from '../support/nemo.ts';

const FILES = {
  'fetch.k': karel('move\npickbeeper\nturnoff'),
  'near.w': 'World 2 1\nRobot 1 1 2 0\nBeepers 2 1 3',
  'bare.w': 'World 2 1\nRobot 1 1 2 0',
  'goal.w': 'World 2 1\nRobot 2 1 2 0\nBeepers 2 1 2',
};

const run = (line, files = {}, options = {}) =>
  nemo(['run', ...line.split(' ')], { files: { ...FILES, ...files }, ...options });

test('draws the final world', () => {
  const lines = ['  +---+---+', '1 | .   >2|', '  +---+---+', '    1   2'];
  const summary = 'Done in 3 steps, at (2,1) facing east, with 1 beeper in the bag.\nGoal met.\n';
  expect(run('fetch.k --world near.w --goal goal.w')).toEqual({
    status: 0,
    stdout: `${lines.join('\n')}\n${summary}`,
    stderr: '',
  });
});

test('prints a ProBot’s reports and route, and its notes apart', () => {
  expect(run('-', {}, { input: 'MOVE\nPLACE 0,0,EAST\nMOVE\nMOVE\nREPORT' })).toEqual({
    status: 0,
    stdout: '2,0,EAST\nxxxxx\nxxxxx\nxxxxx\nxxxxx\nsofxx\n',
    stderr: 'stdin:1: note: Ignored: the robot is not on the table.\n',
  });
});

test('gives a line for each world', () => {
  expect(run('fetch.k --world bare.w --world near.w --goal goal.w')).toEqual({
    status: 1,
    stdout:
      'bare.w: Shut off on line 3, at (2,1) facing east, with no beepers in the bag. ' +
      'Goal missed: (2,1) has no beepers, but should have 2 beepers.\n' +
      'near.w: Done in 3 steps, at (2,1) facing east, with 1 beeper in the bag. Goal met.\n',
    stderr: 'fetch.k:3: The robot cannot pick up a beeper at (2,1): there is none. (in bare.w)\n',
  });
});

test('a bare "move" is RobotSim if it has a world', () => {
  expect(run('go.p --world room.w', { 'go.p': 'move', 'room.w': '0 0 east 1' }).stdout).toContain(
    'at (1,0) facing east',
  );
});

test('a bare "move" in a .p file is RobotSim', () => {
  expect(run('go.p', { 'go.p': 'move' }).stdout).toContain('at (0,1) facing north');
});

test('a goal can ask for a heading and for printed lines, and a shutoff never meets it', () => {
  const files = {
    'say.p': 'print 999',
    'fall.p': 'print 4\nturnleft\nmove',
    'four.w': 'Expect output: 4\nExpect facing: north',
  };
  expect(run('say.p --world near.w --goal four.w', files)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('should face north.\nOutput line 1 is "999", but should be "4".'),
  });
  expect(JSON.parse(run('fall.p --world near.w --goal four.w --json', files).stdout)).toMatchObject({
    status: 'error',
    goalMet: false,
  });
  expect(JSON.parse(run('fall.p --world near.w --goal four.w --max-steps 2 --json', files).stdout)).toMatchObject({
    status: 'limit',
    goalMet: false,
  });
});

test('goals go to the worlds that they are named after, and are no worlds themselves', () => {
  const files = {
    'go.p': 'move',
    'a.w': '0 0 east 1',
    'a.goal.w': '1 0 east 1',
    'b.w': '0 0 north 1',
    'b.goal.w': '0 1 east 1',
  };
  const { status, stdout } = run(
    'go.p --world a.goal.w --world a.w --world b.w --goal b.goal.w --goal a.goal.w',
    files,
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^a\.w: .*Goal met\.\nb\.w: .*Goal met\.\n$/)]);
});

describe('--json', () => {
  test('with --robot and infinite counts', () => {
    const { stdout } = run('fetch.k --world open.w --robot 2,2,North,infinite --json', {
      'open.w': 'KarelWorld\nbeepers 3 2 -1\nbeepers 9 1 4',
    });
    expect(stdout).toBe(
      '{"status":"done","x":2,"y":3,"facing":"north","bag":"infinite","beepers":[[1,9,4],[2,3,"infinite"]],"output":[],"error":null}\n',
    );
  });

  test('with a goal for each world', () => {
    const { status, stdout, stderr } = run('fetch.k --world near.w --goal goal.w --world near.w --goal near.w --json');
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, answers]).toMatchObject([
      1,
      [
        { world: 'near.w', goalMet: true },
        { status: 'done', goalMet: false },
      ],
    ]);
    expect(stderr).toContain('near.w: Goal missed: The robot is at (2,1), but should be at (1,1).');
  });

  test('at the step limit', () => {
    const { status, stdout } = run('fetch.k --max-steps 1 --json');
    const message =
      'The program reached the limit of 1 step. If it is not stuck in a loop, raise the limit with --max-steps.';
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { status: 'limit', y: 2, error: { line: 3, message } }]);
  });

  test('off the table', () => {
    expect(JSON.parse(run('- --json', {}, { input: 'REPORT' }).stdout)).toMatchObject({
      x: null,
      y: null,
      facing: null,
    });
  });
});

test.each([
  ['typo.k', 'typo.k:2:1: Expected an instruction, but "mvoe" is not defined. Did you mean "move"?'],
  ['fetch.k --world near.w --world gone.w', 'gone.w: File not found.'],
  ['near.w', 'near.w: This is a world, not a program.'],
  ['fetch.k --world fetch.k', "fetch.k:1: This is not a robot's world."],
  ['note.rtf', 'note.rtf: This is rich text'],
  ['fetch.k --world note.rtf', 'note.rtf: This is rich text'],
  ['fetch.k --goal note.rtf', 'note.rtf: This is rich text'],
  ['trip.txt --world near.w', 'runs on its own table'],
  ['fetch.k --world near.w --robot 3,1,east', 'near.w: The robot at (3,1) is outside the world'],
  ['fetch.k --robot 1,1', 'Use x,y,facing'],
  ['fetch.k --max-steps 0', 'Use a whole number'],
  ['fetch.k --goal goal.w --goal goal.w', 'one for each --world'],
  ['- --world -', 'Only one file can come from standard input.'],
])('%s is refused, and nothing runs', (line, message) => {
  const result = run(line, { 'typo.k': karel('mvoe'), 'trip.txt': 'LEFT', 'note.rtf': '{\\rtf1\\ansi move}' });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.each(['', ' --json', ' --world \x1b[2J.w'])('escapes in text and file names stay text: %j', (more) => {
  const files = { '\x1b[1m.p': 'print "\x1b[31m\x9b"\nmove', '\x1b[2J.w': '0 0 west 1' };
  const { stdout, stderr } = run(`\x1b[1m.p --world \x1b[2J.w${more}`, files);
  expect(stdout).toMatch(/\\(x|u00)1b\[31m/);
  expect(stderr).toContain('\\x1b[1m.p:2:');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  ['source', 'LEFT\n'.repeat(2 ** 18), '', 2, 'limit of 1 MB'],
  ['nesting', karel('BEGIN '.repeat(170_000)), '', 2, 'limit of 200 levels'],
  [
    'calls among loops',
    karel('dive', `DEFINE dive AS ${'ITERATE 2 TIMES '.repeat(200)}dive`),
    '',
    1,
    'limit of 10,000 nested calls',
  ],
  [
    'steps',
    robotSim(`a = "${'x'.repeat(400_000)}a"; while a < "${'x'.repeat(400_000)}b": { }`),
    '',
    1,
    'limit of 10,000,000 steps',
  ],
  ['output', robotSim('while 1 == 1: { print "" }'), '', 1, 'limit of 1 MB of output'],
  ['a side', karel('move'), 'Dimension: (99999999, 99999999)', 2, 'limit of 1,000 cells'],
  ['a world file', karel('move'), ' '.repeat(2 ** 23 + 1), 2, 'limit of 8 MB'],
])('the limit on %s holds in a small heap', (_, program, world, status, message) => {
  const line = world === '' ? 'program' : 'program --world world';
  const result = run(line, { program, world }, { nodeFlags: ['--max-old-space-size=512'] });
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(message)]);
});

test('the command does not carry the examples', () => {
  expect(readFileSync(NEMO, 'utf8')).not.toContain('walk-to-wall');
});
