import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../../src/grid/direction.ts';
import { LANGUAGES } from '../../src/robots/languages.ts';
import { WorldState } from '../../src/robots/machine/world-state.ts';
import { drawScene } from '../../src/robots/picture.ts';
import { emptyWorld, placeRobot, resize, setBeepers, startingRobot, toggleWall } from '../../src/robots/world/edit.ts';
import { looksLikeWorld, readWorld, worldExtension, writeWorld } from '../../src/robots/worlds/index.ts';
import { contents, refusal } from './support.ts';

const read = (text) => readWorld(text).world;
const klm = (more) => JSON.stringify({ dimensions: { width: 3, height: 2 }, ...more });

const YARD = read('World 3 2\nRobot 1 2 2 5\nBeepers 3 1 4\nWall 1 2 4\nWall 3 1 1');

describe('reading', () => {
  test('a .wld file', () => {
    expect(drawScene(new WorldState(YARD, YARD.robot))).toEqual([
      '  +---+---+---+',
      '2 | > | .   . |',
      '  +   +   +---+',
      '1 | .   .   4 |',
      '  +---+---+---+',
      '    1   2   3',
    ]);
  });

  test.each([
    'Dimension: (3, 2)\nKarel: (1, 2); east\nBeeperBag: 5\nBeeper: (3, 1); 4\nWall: (2, 2); west\nWall: (3, 2); south',
    '\ufeffbeeperbag:5\r\nKAREL: (1,2) East\r\n\r\nSpeed: 0.50\r\nColor: (1, 1); Dark Gray\r\nDimension:\t(3, 2)\r\n' +
      'Beeper: (3, 1) 1\r\nBeeper: (3, 1) 3\r\nBeeper: (2, 2) 0\r\nWall: (1, 2) East\r\nWall: (3, 1) North\r\nWall: (1, 1) West',
    klm({
      karel: { x: 1, y: 2, facing: 'east', beepers: 5 },
      beepers: [{ x: 3, y: 1, count: 4 }],
      walls: [
        { from: { x: 2, y: 2 }, to: { x: 1, y: 2 } },
        { from: { x: 3, y: 1 }, to: { x: 3, y: 2 } },
      ],
    }),
  ])('the same world in another format, case %#', (text) => {
    expect(contents(read(text))).toEqual(contents(YARD));
    expect(readWorld(text).notes).toEqual([]);
  });

  test('a .kwld file puts the street first, and is open', () => {
    const world = read('KarelWorld\nstreets 2\navenues 3\nbeepers 1 5 -1\neastwestwalls 1 3 2\nnorthsouthwalls 1 2 2');
    expect(drawScene(new WorldState(world, null))).toEqual([
      '  +   +',
      '2 | . | .   .   .   .',
      '  +   +---+---+',
      '1 | .   .   .   .   ∞',
      '  +---+---+---+---+---+',
      '    1   2   3   4   5',
    ]);
    expect([world.robot, world.hasWall(5, 2, NORTH), world.hasWall(5, 2, EAST)]).toEqual([null, false, false]);
  });

  test('a RobotSim wall runs from its south-west end', () => {
    const world = read('0 2 south 2\n0.5 1.5 v\n1.5 0.5 h\n–0.5 -0.5 h\n');
    expect([world.width, world.robot]).toEqual([3, { x: 0, y: 2, facing: SOUTH, bag: 0 }]);
    expect([...world.walls()]).toEqual([
      { x: 2, y: 0, side: NORTH },
      { x: 0, y: 2, side: EAST },
    ]);
    expect([world.hasWall(1, 2, WEST), world.hasWall(2, 1, SOUTH), world.hasWall(1, 1, SOUTH)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('what is left out earns a note', () => {
    expect(readWorld('0 0 east 2\n7.5 0.5 v').notes).toEqual([
      { line: 2, message: 'This wall is outside the world, so it is left out.' },
    ]);
    expect(readWorld(klm({ wals: [] })).notes).toEqual([
      { message: 'The key "wals" is ignored. Did you mean "walls"?' },
    ]);
  });

  test.each([
    [' \n', 'The world file is empty.'],
    ['1 1 wets 8', '1:5: Expected north, east, south or west, but found "wets". Did you mean "west"?'],
    ['1 1 west 8\n2 2.5 v', '2:1: Expected a wall\'s x, which ends in .5 and is at least -0.5, but found "2".'],
    ['1 1 west 8\n2.5 -1.5 v', '2:5: Expected a wall\'s y, which ends in .5 and is at least -0.5, but found "-1.5".'],
    ['1 1 west 8\n2.5 2.5', '2:8: Expected v or h, but found the end of the line.'],
    ['9 1 west 8', '1: The robot at (9,1) is outside the world, which runs from (0,0) to (8,8).'],
    ['World 1001 5', '1: A world of 1,001 × 5 is over the limit of 1,000 cells per side.'],
    ['World 0 5', '1: A world must be at least 1 × 1, in whole cells.'],
    ['World 5 5\nWall 1 1 2', '2:10: Expected 1 (north of the corner) or 4 (east of it), but found "2".'],
    ['World 5 5\nWorld 6 6', '2: A world has only one World line.'],
    [
      'Wrold 5 5\nRobot 1 1 1 0',
      '1:1: Expected World, Robot, Beepers or Wall, but found "Wrold". Did you mean "World"?',
    ],
    ['Karel: (1, 1); east', 'The world has no size. Add a line such as "Dimension: (8, 8)".'],
    ['Dimension: (2, 2)\nBeeper: (1, 1); -3', '2:17: Expected a number of beepers, but found "-3".'],
    [
      'KarelWorld\neastwestwalls 1 1 99999999',
      '2:19: Expected an avenue, from 0 to the limit of 1,000, but found "99999999".',
    ],
    [`KarelWorld${'\neastwestwalls 1 1 1000'.repeat(4001)}`, '4002: The file is over the limit of 4,000,000 walls.'],
    ['{"dimensions": {\n"width": 3,}}', '2:12: This is not valid JSON: check its commas, quotes and brackets.'],
    [klm({ beepers: [{ x: 1, y: 1.5 }] }), '1: beepers[0].y: Expected a whole number, but found 1.5.'],
    [
      klm({ walls: [{ from: { x: 1, y: 1 }, to: { x: 2, y: 2 } }] }),
      'walls[0]: "from" and "to" must be neighboring corners.',
    ],
    [klm({ nemo: { version: 2 } }), '1: nemo.version: Expected version 1, but found 2.'],
  ])('refuses case %#', (text, message) => {
    expect(refusal(() => readWorld(text))).toBe(message);
  });
});

describe('editing', () => {
  test('makes a new world and leaves the old one', () => {
    const before = contents(YARD);
    const edited = placeRobot(setBeepers(toggleWall(YARD, { x: 2, y: 2 }, WEST), { x: 3, y: 1 }, 0), { x: 2 });
    expect(contents(edited)).toEqual({
      ...before,
      walls: [{ x: 3, y: 1, side: NORTH }],
      piles: [],
      robot: { ...before.robot, x: 2 },
    });
    expect(contents(YARD)).toEqual(before);
  });

  test('shrinking drops what is outside and brings the robot in', () => {
    expect(contents(resize(YARD, 2, 1))).toMatchObject({
      width: 2,
      height: 1,
      walls: [],
      piles: [],
      robot: { x: 1, y: 1 },
    });
  });

  test('any edited world is written and read back whole', () => {
    const side = fc.integer({ min: 1, max: 3 });
    const count = fc.constantFrom(0, 0, 7, Infinity);
    const shape = fc.record({ origin: fc.constantFrom(0, 1), width: side, height: side, isOpen: fc.boolean() });
    const edit = fc.record({ kind: fc.nat(3), column: fc.nat(2), row: fc.nat(2), way: fc.nat(3), count });
    const applyEdit = (world, { kind, column, row, way, count }) => {
      const at = { x: world.origin + (column % world.width), y: world.origin + (row % world.height) };
      if (kind === 0) return toggleWall(world, at, way);
      if (kind === 1) return setBeepers(world, at, count);
      return kind === 2 ? placeRobot(world, { ...at, facing: way, bag: count }) : resize(world, column + 1, row + 1);
    };
    const property = fc.property(shape, fc.array(edit), (start, edits) => {
      const world = edits.reduce(applyEdit, emptyWorld(start));
      expect(contents(read(writeWorld(world)))).toEqual(contents(world));
    });
    fc.assert(property, { seed: 6, numRuns: 400 });
  });

  test.each([
    ['.w', '1 0 west 2'],
    ['.w', writeWorld(LANGUAGES.robotsim.defaultWorld())],
    ['.w', 'Dimension: (3, 2)'],
    ['.wld', '# a yard\nWorld 3 2\nRobot 1 2 4 -1\nBeepers 3 1 -1\nWall 2 1 1'],
    ['.kwld', 'streets 4\nbeepers 1 3 -1\neastwestwalls 1 2 3'],
    ['.klm', klm({ karel: { x: 1, y: 1, facing: 'east' } })],
  ])('an edited world stays a %s file, case %#', (extension, text) => {
    const edited = toggleWall(read(text), { x: 1, y: 2 }, EAST);
    const file = writeWorld(edited, {}, worldExtension(text));
    expect([worldExtension(file), contents(read(file))]).toEqual([extension, contents(edited)]);
  });

  test('a world is written in a format that other tools read, if one holds it', () => {
    expect(writeWorld(read('1 0 west 2\n0.5 0.5 v'))).toBe('1 0 west 2\n0.5 0.5 v\n');
    expect(writeWorld(YARD)).toContain('Dimension: (3, 2)\nWall: (3, 2); south\nWall: (2, 2); west\n');
  });
});

describe('files as other tools and people write them', () => {
  test('where no robot is named, one faces east in a Stanford world and north elsewhere, after an edit too', () => {
    for (const [text, facing] of [
      ['Dimension: (2, 2)', EAST],
      ['Dimension: (2, 2)\nBeeperBag: 3', EAST],
      ['World 2 2', NORTH],
      ['KarelWorld', NORTH],
    ]) {
      const edited = read(writeWorld(resize(read(text), 3, 3)));
      expect([startingRobot(read(text)).facing, startingRobot(edited).facing]).toEqual([facing, facing]);
    }
  });

  test('a Stanford world passes over lines without a colon, and says so if one looks meant', () => {
    const { world, notes } = readWorld('World 3 of the course\nDimension: (3, 2)\n-----\nBeeper (1, 1) 2\nThe end');
    expect([world.width, world.piles()]).toEqual([3, []]);
    expect(notes).toEqual([{ line: 4, message: 'This line has no colon, so it is left out.' }]);
    expect(read('Dimension (3, 2)\nBeeper (1, 1) 2').beepersAt(1, 1)).toBe(2);
  });

  test('any negative count in a .kwld is infinite', () => {
    const world = read('KarelWorld\nbeepers 1 1 -2\nbeepers 1 2 -999\nbeepers 1 2 4');
    expect(world.piles().map(({ count }) => count)).toEqual([Infinity, Infinity]);
  });

  test('a world in a Markdown fence is read, and its mistakes keep their lines', () => {
    expect(read(`Try this:\n\`\`\`json\n${klm({})}\n\`\`\`\nGood luck!`).width).toBe(3);
    expect(refusal(() => read('Here:\r\n```\r\n1 1 wets 8\r\n```\r\n'))).toMatch(/^3:5: /);
  });

  test.each([
    ['l 1 east 8', '1:1: Expected x'],
    ['x y facing size\n1 1 east 8', '1:1: Expected x'],
    ['east 1 1 8\n0.5 0.5 v', '1:1: Expected x'],
    ['Dimensoin: (5, 5)', 'Did you mean "Dimension"?'],
    ['Wrold 5 5', 'Did you mean "World"?'],
    ['{dimensions: {"width": 3, "height": 2}}', 'not valid JSON'],
  ])('%j is a world with a slip', (text, message) => {
    expect([looksLikeWorld(text), refusal(() => read(text))]).toEqual([true, expect.stringContaining(message)]);
  });
});

test('of a large world, the picture shows the part around the robot', () => {
  const world = read('World 1000 1000\nRobot 500 1000 3 0');
  const lines = drawScene(new WorldState(world, world.robot));
  expect([lines.length, lines.at(-1)]).toEqual([103, 'Only (475,951) to (524,1000) is shown.']);
  expect(lines[1]).toContain(' v ');
});

test('a .klm may number its heading, turning left from north', () => {
  const facingOf = (facing) =>
    readWorld(JSON.stringify({ dimensions: { width: 1, height: 1 }, karel: { x: 1, y: 1, facing } })).world.robot
      .facing;
  expect([0, 1, 2, 3].map(facingOf)).toEqual(['north', 'west', 'south', 'east'].map(facingOf));
  expect(() => facingOf(4)).toThrow('karel.facing');
});
