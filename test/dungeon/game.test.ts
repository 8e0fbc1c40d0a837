import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/dungeon/game.ts';
import { anyScript, consoleText, played } from './support.ts';

const snapshot = (game) => structuredClone([game.tick, game.phase, game.isOver, game.state, game.event]);

test('stepping back restores everything, and stepping again repeats it', () => {
  const holds = (script) => {
    const game = new Game(script);
    const seen = [snapshot(game)];
    while (game.step()) seen.push(snapshot(game));
    while (game.stepBack()) expect(snapshot(game)).toEqual(seen[game.tick]);
    expect(game.tick).toBe(0);
    while (game.step()) expect(snapshot(game)).toEqual(seen[game.tick]);
    expect(game.tick).toBe(seen.length - 1);
  };
  fc.assert(fc.property(anyScript, holds), { seed: 2 });
});

test('the phase is the kind of the latest command', () => {
  const game = played(['-1 0 7'], 'm u h c s 0 0 1 M r 0 0 1 1 H b 3 3 n 1 a z q h');
  const phases = [game.phase];
  while (game.stepBack()) phases.unshift(game.phase);
  expect(phases.join(' ')).toBe('set-up move health cheat square rectangle boulder hint attack unknown quit');
  expect(game.event).toBeNull();
});

test('playing on from an earlier tick drops the commands after it', () => {
  const game = played(['-1 0 7'], 'm u m u m u');
  game.stepBack();
  game.stepBack();
  expect(game.play({ kind: 'move', way: 'r' })).toBe(true);
  expect(game.script.commands.map(({ way }) => way)).toEqual(['u', 'r']);
  expect(game).toMatchObject({ tick: 2, isOver: true, state: { player: { row: 6, col: 1 } } });
});

test('a game that has ended takes no command until it is rewound', () => {
  const game = played(['-1 6 0'], 'm u');
  expect(game.play({ kind: 'health' })).toBe(false);
  expect(game.script.commands).toHaveLength(1);
  game.stepBack();
  expect(game.play({ kind: 'health' })).toBe(true);
});

test('the console text follows the tick', () => {
  const game = played(['-1 6 0'], 'h m u');
  const whole = consoleText(game);
  expect(whole).toMatch(/health of 10\.\n.*GAME WON!\n$/s);
  game.stepBack();
  expect(consoleText(game)).toBe(whole.slice(0, whole.lastIndexOf('command: ') + 'command: '.length));
});

test('the cheat map shows both digits of a merged monster', () => {
  expect(consoleText(played(['-8 1 0', '-9 2 0', '0 3 0'], 'a c'))).toContain('| 17 - - - - - - - |\n| 0 - -');
});
