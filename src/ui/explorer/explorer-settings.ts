import { Game } from '../../dungeon/game.ts';
import { LEVELS } from '../../dungeon/levels.ts';
import { writeScript } from '../../dungeon/script.ts';
import { download } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import type { ScriptOpener } from './script-opener.ts';
import type { ExplorerSession } from './session.ts';

const [SEEDED, OWN] = ['seeded', 'own'];

export function createSettings(page: Page, session: ExplorerSession, opener: ScriptOpener): SettingsPane {
  const pane = new SettingsPane();
  const board = pane.folder('Board');
  const present = (): string => session.level?.id ?? (session.isSeeded ? SEEDED : OWN);
  const levels = [
    ...LEVELS.map(({ id, title }, i) => [id, `${i + 1}. ${title}`] as const),
    [SEEDED, 'From the seed'] as const,
  ];
  board.choice('Level', () => (present() === OWN ? [[OWN, 'Your own'], ...levels] : levels), {
    get: present,
    set(choice: string): void {
      const level = LEVELS.find(({ id }) => id === choice);
      if (level) session.openLevel(level);
      else if (choice === SEEDED) session.openSeed(session.seed);
    },
  });
  board.wholeNumber('Seed', {
    get: () => session.seed,
    set(seed: number): void {
      try {
        session.openSeed(seed);
        page.messages.clear();
      } catch (error) {
        page.messages.failure('The seed was not changed', error);
      }
    },
  });
  board.button('Another seeded board', () => session.openNextSeed());
  const bringBack = board.button('Bring back the last game', () => session.bringBack());
  pane.onRefresh(() => Object.assign(bringBack, { disabled: session.replaced === undefined }));

  const script = pane.folder('Script');
  script.button('Paste a script…', () => opener.showPasteDialog());
  script.button('Download this game', () => download('game.txt', writeScript(session.game.script)));
  script.button('Download its console text', () => download('expected.txt', wholeConsoleText(session)));
  script.hint('Feed game.txt to your C program, and compare what it prints with expected.txt.');
  return pane;
}

/** To the script's end, whatever tick is on show. */
function wholeConsoleText(session: ExplorerSession): string {
  const game = new Game(session.game.script);
  while (game.step());
  return game.consoleText();
}
