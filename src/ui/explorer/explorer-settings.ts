import type { Script } from '../../dungeon/command.ts';
import { Game } from '../../dungeon/game.ts';
import { LEVELS } from '../../dungeon/levels.ts';
import { writeScript } from '../../dungeon/script.ts';
import { download } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { giveWay } from '../frame/tasks.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import type { ScriptOpener } from './script-opener.ts';
import type { ExplorerSession } from './session.ts';

const [SEEDED, OWN] = ['seeded', 'own'];
/** A long script's text takes a while to write, and the page should answer meanwhile. */
const TICKS_BETWEEN_PAUSES = 400;

export function createSettings(page: Page, session: ExplorerSession, opener: ScriptOpener): SettingsPane {
  const pane = new SettingsPane();
  const board = pane.folder('Board');
  const open = (another: () => void): boolean => page.messages.attempt('The board was not changed', another);
  const present = (): string => session.level?.id ?? (session.isSeeded ? SEEDED : OWN);
  const levels = [
    ...LEVELS.map(({ id, title }, i) => [id, `${i + 1}. ${title}`] as const),
    [SEEDED, 'Random (from the seed)'] as const,
  ];
  board.choice('Level', 'The board to play on.', () => (present() === OWN ? [[OWN, 'Your own'], ...levels] : levels), {
    get: present,
    set(choice: string): void {
      const level = LEVELS.find(({ id }) => id === choice);
      if (level) open(() => session.openLevel(level));
      else if (choice === SEEDED) open(() => session.openSeed(session.seed));
    },
  });
  board.wholeNumber('Seed', 'A number that stands for a random board. The same seed always gives the same board.', {
    get: () => session.seed,
    set(seed: number): void {
      page.messages.attempt('The seed was not changed', () => session.openSeed(seed));
    },
  });
  board.button('Next random board', 'Starts a game on the next random board.', () =>
    open(() => session.openNextSeed()),
  );

  const script = pane.folder('Script');
  script.button('Paste a script…', 'Plays the commands that you would type into your C program.', () =>
    opener.showPasteDialog(),
  );
  script.button('Download this game', 'Saves this board and your moves as input for your C program.', () =>
    download('game.txt', writeScript(session.game.script)),
  );
  script.button('Download its console text', 'Saves what a correct program prints for this game.', () =>
    downloadConsoleText(session.game.script),
  );
  script.hint('Run your C program with game.txt as its input, and compare what it prints with expected.txt.');
  return pane;
}

/** To the script's end, whatever tick is on screen. */
async function downloadConsoleText(script: Script): Promise<void> {
  const game = new Game(script);
  const texts = [game.consoleTurn().text];
  while (game.step()) {
    texts.push(game.consoleTurn().text);
    if (game.tick % TICKS_BETWEEN_PAUSES === 0) await giveWay();
  }
  download('expected.txt', texts.join(''));
}
