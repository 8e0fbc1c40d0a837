import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainTurn } from '../../src/dungeon/narration.ts';
import { SEEDED } from '../support/mazes.ts';
import { anyScript, consoleText, finished, played } from './support.ts';

test.each([
  [['-1 0 7'], 'm l', 'The way left is blocked, so you stay where you are.'],
  [['-1 0 7', '4 7 1'], 'm r', 'You swim right to (7, 1) and drink a potion, which restores 4 health.'],
  [['-2 6 0'], 'm u h', 'costs 2 health. No monsters are left. You win! That leaves 1 command of the script unread.'],
  [
    ['-9 6 0', '-9 7 1'],
    'a',
    '2 monsters step toward you. You are hit for 18 health. You ran out of health, so you lose.',
  ],
  [['-3 4 0', '3 5 0'], 'a', '2 pieces merge into a boulder on (5, 0).'],
  [['-3 4 0', '0 5 0'], 'a', '1 is blocked by a boulder.'],
  [['-1 0 7'], 'b 7 0', 'It lands on you, so you lose.'],
  [['-1 0 7', '0 6 0'], 'b 7 1', 'You are walled in, so you lose.'],
  [['-1 5 1'], 'n 3', 'Right Up 0.11. These have no open cell, so they were skipped: Left Up, Left Down, Right Down.'],
  [['-1 0 7'], 's 0 0 0 M', 'That square has no cells'],
  [['-1 0 7'], 'm x', '"m x" is not a command'],
])('with %j, "%s" is explained', (pieces, commands, sentence) => {
  expect(explainTurn(played(pieces, commands))).toContain(sentence);
});

test('the latest exchanges are the end of the console text, and reading them leaves the game where it was', () => {
  fc.assert(
    fc.property(anyScript, fc.integer({ min: 1, max: 9 }), (script, count) => {
      const game = finished(script);
      const { tick, state } = game;
      const exchanges = game.latestConsoleTurns(count);
      expect([game.tick, game.state]).toEqual([tick, state]);
      expect(exchanges).toHaveLength(Math.min(count, tick + 1));
      expect(consoleText(game).endsWith(exchanges.map(({ text }) => text).join(''))).toBe(true);
    }),
    SEEDED,
  );
});
