import { quote } from '../text/plain.ts';
import type { Problem } from '../text/problem.ts';
import { EMPTY_BOARD, placePiece } from './board.ts';
import { ASK_FOR_COMMAND, ASK_FOR_PIECES, openingText, type Paint, turnText } from './console-text.ts';
import { EntryReader } from './reader.ts';
import { startGame, takeTurn } from './rules.ts';
import type { Token } from './tokens.ts';
import { suggestCommand } from './unknown-command.ts';

/** The game as a terminal plays it: a token in, the answer out. It keeps no history, so any length of input fits. */
export class ConsoleGame {
  hasHadCommand = false;
  private readonly reader = new EntryReader();
  private state = startGame(EMPTY_BOARD);

  /** `note` is told of each unknown command, which the game's own text passes over. */
  constructor(
    private readonly paint: Paint,
    private readonly note: (problem: Problem) => void = () => {},
  ) {}

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  /** What to print again when an entry must be retyped. The set-up asks for its pieces only once. */
  get prompt(): string {
    return this.reader.isSetUp ? ASK_FOR_COMMAND : '';
  }

  /** What would be left unfinished if the input ended here. */
  get cutOff(): Problem | undefined {
    return this.reader.cutOff();
  }

  /**
   * The text to print, which is empty in the middle of an entry.
   * @throws InputError if a number belongs here. The game is unharmed, and expects that entry again.
   */
  answer(token: Token): string {
    const entry = this.reader.read(token);
    if (entry === undefined) return '';
    if (entry.kind === 'command') {
      const { command, first } = entry;
      if (command.kind === 'unknown') {
        const message = `${quote(command.text)} is not a command.${suggestCommand(command.text)}`;
        this.note({ message, line: first.line, column: first.column });
      }
      this.hasHadCommand = true;
      const turn = takeTurn(this.state, command);
      this.state = turn.state;
      return turnText(turn, this.paint);
    }
    if (entry.kind === 'piece') this.state = startGame(placePiece(this.state.board, entry.piece));
    return (entry.kind === 'count' ? ASK_FOR_PIECES : '') + (this.reader.isSetUp ? openingText(this.state) : '');
  }
}
