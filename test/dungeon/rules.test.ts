import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { piecesOn } from '../../src/dungeon/board.ts';
import { Game } from '../../src/dungeon/game.ts';
import { anyScript, consoleText, played } from './support.ts';

/** A monster that keeps the game going. */
const FAR = '-1 0 7';

const piecesOf = (game) => piecesOn(game.state.board).map(({ points, row, col }) => `${points} ${row} ${col}`);

describe('set-up', () => {
  test('drops pieces with other points, off the map or on the player', () => {
    const pieces = ['10 1 1', '-10 1 2', '1 8 0', '1 0 8', '1 -1 0', '1 0 -1', '0 7 0', '9 0 0', '-9 7 7'];
    expect(piecesOf(played(pieces, ''))).toEqual(['9 0 0', '-9 7 7']);
  });

  test('a later piece replaces an earlier one, but a dropped piece does not', () => {
    expect(piecesOf(played(['-3 2 2', '0 2 2', '11 2 2'], ''))).toEqual(['0 2 2']);
  });

  test('decides nothing before the first command', () => {
    expect(played([], '').state.outcome).toBe('playing');
    expect(played([], 'z').state.outcome).toBe('won');
  });
});

describe('moving', () => {
  test.each(['m l', 'm d', 'm r'])('%s is blocked by an edge or a boulder', (command) => {
    const { state, event } = played([FAR, '0 7 1'], command);
    expect(state).toMatchObject({ player: { row: 7, col: 0 }, lastAxis: 'vertical' });
    expect(event.to).toEqual(event.from);
  });

  test('potions heal without a cap, monsters hurt, and both are used up', () => {
    const game = played([FAR, '9 6 0', '8 5 0', '-4 5 1'], 'm u m u m r');
    expect(game.state.health).toBe(23);
    expect(piecesOf(game)).toEqual([FAR]);
    expect(game.event).toMatchObject({ from: { row: 5, col: 0 }, to: { row: 5, col: 1 }, damage: 4, healing: 0 });
    game.stepBack();
    expect(game.event).toMatchObject({ damage: 0, healing: 8 });
  });
});

describe('counting', () => {
  const pieces = ['-2 0 0', '-3 1 1', '4 1 2', '0 2 2', '-7 7 7', '5 6 7'];

  test.each([
    ['s 0 0 2 M', -5],
    ['s 0 0 3 H', 4],
    ['s -9 -9 1 M', -2],
    ['s 99 99 5 M', -7],
    ['s 6 6 9 H', 5],
    ['s 0 0 0 M', 0],
    ['s 1 1 -2 M', 0],
    [`s 0 0 ${'9'.repeat(400)} M`, -12],
    ['r 1 2 0 0 M', -5],
    ['r 0 7 7 1 H', 9],
    ['r 50 50 50 50 M', -7],
    ['r 3 3 5 5 M', 0],
  ])('%#: sums the area', (command, sum) => {
    expect(played(pieces, command).event.sum).toBe(sum);
  });

  test('reports the area that is left after clamping and clipping', () => {
    expect(played(pieces, 's -3 6 4 M').event.area).toEqual({ top: 0, left: 6, bottom: 3, right: 7 });
  });
});

describe('the hint', () => {
  const TO_MIDDLE = 'm u m u m u m r m r m r';
  const advice = (pieces, commands) => played([FAR, ...pieces], commands).event.safest?.name;

  test('settles ties in the order Left Up, Left Down, Right Up, Right Down', () => {
    const monsters = ['-1 3 2', '-1 5 2', '-1 3 4'];
    const names = [0, 1, 2, 3].map((count) => advice(monsters.slice(0, count), `${TO_MIDDLE} n 1`));
    expect(names).toEqual(['Left Up', 'Left Down', 'Right Up', 'Right Down']);
  });

  test('divides by the cells that are on the map and are not boulders', () => {
    const { event } = played([FAR, '-5 6 1', '2 5 1', '0 5 2'], 'n 2');
    expect(event.squares).toEqual([
      { name: 'Left Up', area: null, danger: null },
      { name: 'Left Down', area: null, danger: null },
      { name: 'Right Up', area: { top: 5, left: 1, bottom: 6, right: 2 }, danger: 1 },
      { name: 'Right Down', area: null, danger: null },
    ]);
  });

  test('compares fractions', () => {
    expect(advice(['-3 3 2', '-2 5 2', '-1 3 4', '-3 5 4'], `${TO_MIDDLE} n 2`)).toBe('Right Up');
  });

  test.each(['b 6 1 n 1', 'n 0', 'n -4'])('has nothing to name after %s', (commands) => {
    expect(consoleText(played([FAR], commands))).toContain('The recommended move is: None\n');
  });
});

describe('the attack', () => {
  test.each([
    ['along the longer axis', ['-1 1 2', '-2 5 6'], 'a', ['-1 2 2', '-2 5 5']],
    ['vertically on a tie at first', ['-1 4 3'], 'a', ['-1 5 3']],
    ['along the last move on a tie', ['-1 4 4'], 'm r a', ['-1 4 3']],
    ['ignoring a blocked move', ['-1 4 4'], 'm r m d a', ['-1 4 3']],
    ['round a boulder', ['-1 1 2', '0 2 2'], 'a', ['-1 1 1', '0 2 2']],
    ['nowhere when the other axis leads no closer', ['-1 1 0', '0 2 0'], 'a', ['-1 1 0', '0 2 0']],
    ['nowhere between two boulders', ['0 1 1', '-1 1 2', '0 2 2'], 'a', ['0 1 1', '-1 1 2', '0 2 2']],
    ['all at once, so a file does not merge', ['-1 1 0', '-2 2 0'], 'a', ['-1 2 0', '-2 3 0']],
    ['into one that is held up', ['-8 1 0', '-9 2 0', '0 3 0'], 'a', ['-17 2 0', '0 3 0']],
    ['into a weaker potion', ['-5 1 0', '2 2 0'], 'a', ['-3 2 0']],
    ['into an equal potion', ['-5 1 0', '5 2 0'], 'a', ['0 2 0']],
    ['into a stronger potion', ['-5 1 0', '7 2 0'], 'a', ['2 2 0']],
  ])('monsters step %s', (_, pieces, commands, after) => {
    expect(piecesOf(played(pieces, commands))).toEqual(after);
  });

  test('three pieces that meet are summed at once, even if two of them would make a boulder', () => {
    const { event } = played(['-4 1 0', '-3 2 1', '0 3 1', '4 2 0'], 'a');
    expect(event.merges).toEqual([{ points: -3, row: 2, col: 0, parts: [-4, -3, 4] }]);
    expect(event.steps[1]).toEqual({ points: -3, from: { row: 2, col: 1 }, to: { row: 2, col: 0 } });
  });

  test('each monster that reaches the player strikes and is gone', () => {
    const { state, event } = played(['-4 6 0', '-5 7 1'], 'a');
    expect(state).toMatchObject({ health: 1, outcome: 'won' });
    expect(event).toMatchObject({ damage: 9, merges: [] });
  });
});

describe('the end', () => {
  test.each([
    ['lost', 'at no health, even with the last monster', ['-9 6 0', '-1 5 0'], 'm u m u'],
    ['lost', 'under a boulder', [FAR], 'b 9 -9'],
    ['lost', 'when walled in', [FAR, '0 6 0'], 'b 7 1'],
    ['lost', 'when a merge walls the player in', [FAR, '0 7 1', '3 6 0', '-3 5 0'], 'a'],
    ['won', 'when a boulder lands on the last monster', [FAR], 'b -1 99'],
    ['quit', 'even with no monster left', [], 'q'],
    ['playing', 'when only monsters hem the player in', ['-1 6 0', '-1 7 1'], 'h'],
  ])('is %s %s', (outcome, _, pieces, commands) => {
    expect(played(pieces, commands).state.outcome).toBe(outcome);
  });
});

test('only a dropped boulder changes the total of health and points', () => {
  const total = ({ board, health }) => board.reduce((sum, points) => sum + (points ?? 0), health);
  const holds = (script) => {
    const game = new Game(script);
    for (let before = game.state; game.step(); before = game.state) {
      expect(total(game.state)).toBe(total(before) - (game.event.replaced ?? 0));
      expect(game.state.health).toBe(before.health - (game.event.damage ?? 0) + (game.event.healing ?? 0));
    }
  };
  fc.assert(fc.property(anyScript, holds), { seed: 1 });
});
