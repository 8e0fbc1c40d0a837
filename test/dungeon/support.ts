import fc from 'fast-check';
import { Game } from '../../src/dungeon/game.ts';
import { parseScript } from '../../src/dungeon/script.ts';

/** A game from `points row col` triples, after these commands. */
export function played(pieces, commands) {
  const { script, problems } = parseScript(`${pieces.length} ${pieces.join(' ')} ${commands}`);
  if (problems.length > 0) throw new Error(problems[0].message);
  return finished(script);
}

export function finished(script) {
  const game = new Game(script);
  while (game.step());
  return game;
}

/** All that the console has shown by this tick. */
export function consoleText(game) {
  return game
    .latestConsoleTurns(game.tick + 1)
    .map(({ text }) => text)
    .join('');
}

const number = fc.oneof({ arbitrary: fc.integer({ min: -2, max: 9 }), weight: 20 }, fc.maxSafeInteger());
const cell = fc.record({ row: number, col: number }, { noNullPrototype: true });
const counted = fc.constantFrom('monster', 'potion');
const command = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

export const anyScript = fc.record({
  pieces: fc.array(
    fc.tuple(fc.integer({ min: -10, max: 10 }), cell).map(([points, place]) => ({ points, ...place })),
    { maxLength: 40, size: 'max' },
  ),
  commands: fc.array(
    fc.oneof(
      { arbitrary: command('move', { way: fc.constantFrom('u', 'd', 'l', 'r') }), weight: 8 },
      { arbitrary: command('attack'), weight: 4 },
      command('health'),
      command('cheat'),
      command('square', { corner: cell, size: number, of: counted }),
      command('rectangle', { from: cell, to: cell, of: counted }),
      command('boulder', { cell }),
      command('hint', { size: number }),
      command('unknown', { text: fc.constantFrom('z', '12', 'm x', 'mu', 's 1 1 2 B', 'r 0 0 1 1 m') }),
    ),
    { maxLength: 40, size: 'max' },
  ),
});
