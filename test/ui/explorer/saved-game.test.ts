import { expect, test } from 'vitest';
import { InputError } from '../../../src/text/problem.ts';
import { restoreGame, saveGame } from '../../../src/ui/explorer/saved-game.ts';
import { ExplorerSession } from '../../../src/ui/explorer/session.ts';

/** As the first release stored it. Links like it must always open, so never edit this sample. */
const VERSION_1 = '{"version":1,"script":"2\\n-3 5 0\\n4 7 1\\nm r\\nn 2\\na\\nm x\\n","tick":2,"seed":7}';

test('a game stored in version 1 comes back at its tick, with its later commands', () => {
  const session = new ExplorerSession();
  restoreGame(session, JSON.parse(VERSION_1));
  expect(session.game.state).toMatchObject({ player: { row: 7, col: 1 }, health: 14 });
  expect(session.game.commandsLeft).toBe(2);
  expect(JSON.stringify(saveGame(session))).toBe(VERSION_1);
});

test.each([
  { version: 2 },
  { version: undefined },
  { script: 7 },
  { script: '2 -3 5' },
  { script: '0 b one 1' },
  { tick: -1 },
  { seed: 2 ** 32 },
])('a stored game with %o is refused, and changes nothing', (damage) => {
  const session = new ExplorerSession();
  const before = saveGame(session);
  expect(() => restoreGame(session, { ...JSON.parse(VERSION_1), ...damage })).toThrow(InputError);
  expect(saveGame(session)).toEqual(before);
});
