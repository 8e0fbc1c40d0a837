import { EMPTY_BOARD, MAX_POINTS, placePiece } from '../../dungeon/board.ts';
import type { Script } from '../../dungeon/command.ts';
import { Game } from '../../dungeon/game.ts';
import { parseScript } from '../../dungeon/script.ts';
import { suggestCommand } from '../../dungeon/unknown-command.ts';
import { decodeText } from '../../text/decode.ts';
import { quotingErrors, withExcerpts } from '../../text/excerpt.ts';
import { insideFence } from '../../text/fence.ts';
import { countOf, firstFew, formatNumber, quote } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { usersOrigin } from '../../timeline/origin.ts';
import { OpenFailures } from '../frame/open-failures.ts';
import type { Page } from '../frame/page.ts';
import { openPasteDialog } from '../widgets/paste-dialog.ts';
import type { ExplorerSession } from './session.ts';

/** Thousands of commands, and still read without a pause. */
const MAX_SCRIPT_KB = 32;
const PASTED_NAME = 'The pasted script';
const MAX_REMARKS = 4;

/** Every way for a script to get on the board. One whose set-up cannot be read leaves the game as it was. */
export class ScriptOpener {
  constructor(
    private readonly page: Page,
    private readonly session: ExplorerSession,
  ) {}

  /** Each becomes a game in My work, and the first stays on screen. */
  async openFiles(files: readonly File[]): Promise<void> {
    const failures = new OpenFailures();
    for (const file of files.toReversed()) {
      await failures.attempt(file.name, async () => {
        requireSmall(file.size);
        this.open(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
      });
    }
    failures.show(this.page.messages);
  }

  /** Returns whether there was a game in it. */
  paste(text: string): boolean {
    try {
      this.open(text, PASTED_NAME);
      return true;
    } catch (error) {
      this.page.messages.failure(`${PASTED_NAME} was not opened`, error);
      return false;
    }
  }

  showPasteDialog(): void {
    openPasteDialog({
      title: 'Paste a script',
      field: 'Script text',
      hint: 'Enter what you would type into the game: the number of pieces, “points row col” for each, and then the commands.',
      open: (text) => this.open(text, PASTED_NAME),
    });
  }

  /** @throws InputError, having changed nothing, if there is no game in it. */
  private open(text: string, name: string): void {
    const { page, session } = this;
    requireSmall(text.length);
    const { script, problems } = quotingErrors(text, () => parseScript(insideFence(decodeText(text))));
    const [commands, remarks] = [countOf(script.commands.length, 'command'), remarksOn(script)];
    session.open(script, name === PASTED_NAME ? 'Pasted script' : name, usersOrigin());
    page.messages.clear();
    if (problems.length === 0) page.messages.note(`${name}: ${commands}`, remarks);
    else page.messages.error(`${name} has an error after ${commands}`, [...withExcerpts(problems, text), ...remarks]);
    if (!page.isStill && script.commands.length > 0) session.timeline.play();
  }
}

/** @throws InputError */
export function requireSmall(size: number): void {
  if (size > MAX_SCRIPT_KB * 1024)
    throw new InputError(
      `This script is too long. The page replays scripts of up to ${MAX_SCRIPT_KB} KB, so shorten it.`,
    );
}

/** What the game ignores without saying so. A test script may do that on purpose, so it is not an error. */
function remarksOn({ pieces, commands }: Script): Problem[] {
  const game = new Game({ pieces, commands });
  while (game.step());
  const unread = `The game ends at tick ${formatNumber(game.tick)}, which leaves ${countOf(game.commandsLeft, 'command')} unread.`;
  const messages = [
    ...(game.commandsLeft > 0 ? [unread] : []),
    ...pieces
      .filter((piece) => placePiece(EMPTY_BOARD, piece) === EMPTY_BOARD)
      .map(({ points, row, col }) => {
        const why =
          Math.abs(points) > MAX_POINTS ? 'its points are out of range' : 'it is off the map or on the player';
        return `The piece "${points} ${row} ${col}" is left out: ${why}.`;
      }),
    ...commands.flatMap((command, i) =>
      command.kind === 'unknown'
        ? [`${quote(command.text)}, at tick ${formatNumber(i + 1)}, is not a command.${suggestCommand(command.text)}`]
        : [],
    ),
  ];
  return firstFew(messages, MAX_REMARKS).map((message) => ({ message }));
}
