import { expect, test } from 'vitest';
import { parseScript } from '../../../src/dungeon/script.ts';
import { usersOrigin } from '../../../src/timeline/origin.ts';
import { ExplorerSession } from '../../../src/ui/explorer/session.ts';

const commands = (text) => parseScript(`0 ${text}`).script.commands;

test.each([
  ['a move', '', 'm r m r', 1, false],
  ['ten commands', '', 'h '.repeat(12), 10, false],
  ['what was played after a script', 'h h', 'm r', 1, false],
  ['a long game', '', 'h '.repeat(12), 11, true],
  ['a script’s command', 'h h', 'm r', 2, true],
  ['a win', '', 'm u', 1, true],
])('whether taking back %s makes another game', (_, script, played, undone, isAnother) => {
  const [session, origin] = [new ExplorerSession(), usersOrigin()];
  const undoAndPlay = (count) => {
    for (let i = 0; i < count; i++) session.game.stepBack();
    session.play(commands('c'));
  };
  session.open(parseScript(`1 -1 6 0 ${script}`).script, 'game', origin);
  while (session.game.step());
  session.play(commands(played));
  undoAndPlay(undone);
  expect(session.origin !== origin).toBe(isAnother);

  const next = session.origin;
  undoAndPlay(1);
  expect(session.origin).toBe(next);
});
