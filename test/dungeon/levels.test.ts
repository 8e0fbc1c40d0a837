import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { indexOf, piecesOn, setUp } from '../../src/dungeon/board.ts';
import { LEVELS } from '../../src/dungeon/levels.ts';
import { randomPieces } from '../../src/dungeon/random-pieces.ts';
import { startGame, takeTurn } from '../../src/dungeon/rules.ts';
import { finished } from './support.ts';

/** Moves by their letters, and `a` for an attack. */
const SOLUTIONS = {
  'first-steps': 'urruulrruruurdddddr',
  'toll-gates': 'rrrrrrudllllluuurrullrrrrruuurllllll',
  'last-drop': 'ruuruurrrruuudddlluuudlrddllluuudlrddrrrrrdddr',
  lure: 'uraarruuuuuuldrdddl',
  'behind-the-wall': 'urarra',
};

const commandFor = (letter) => (letter === 'a' ? { kind: 'attack' } : { kind: 'move', way: letter });

/** Walks over empty cells to the nearest piece whose event is wanted. Undefined if none can be reached. */
function walkTo(start, isWanted) {
  const reached = new Map([[indexOf(start.player), start]]);
  for (const from of reached.values()) {
    for (const letter of 'udlr') {
      const { state, event } = takeTurn(from, commandFor(letter));
      if (isWanted(event)) return state;
      if (event.damage === 0 && !reached.has(indexOf(state.player))) reached.set(indexOf(state.player), state);
    }
  }
}

test('the catalogue holds every file', () => {
  expect(LEVELS.map(({ id }) => `${id}.txt`).sort()).toEqual(readdirSync('mazes/dungeon').sort());
});

test.each(LEVELS)('$title can be won without a boulder, and the set-up drops none of its pieces', ({ id, pieces }) => {
  expect(piecesOn(setUp(pieces))).toEqual(pieces);
  expect(finished({ pieces, commands: [...SOLUTIONS[id]].map(commandFor) }).state.outcome).toBe('won');
});

test('a seed always gives the same set-up, and another seed another', () => {
  expect(randomPieces(7)).toEqual(randomPieces(7));
  expect(randomPieces(7)).not.toEqual(randomPieces(8));
});

test('every seeded set-up is won by drinking first and fighting after', () => {
  for (let seed = 0; seed < 200; seed++) {
    let state = startGame(setUp(randomPieces(seed)));
    expect(piecesOn(state.board)).toHaveLength(12);
    while (state.outcome === 'playing') {
      state = walkTo(state, ({ healing }) => healing > 0) ?? walkTo(state, ({ damage }) => damage > 0);
    }
    expect(state.outcome, `seed ${seed}`).toBe('won');
  }
});
