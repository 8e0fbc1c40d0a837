import { Stack } from '../collections/stack.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { type Piece, setUp } from './board.ts';
import type { Command, Script } from './command.ts';
import { ASK_FOR_COUNT, ASK_FOR_PIECES, openingText, turnText } from './console-text.ts';
import { type GameEvent, type GameState, startGame, takeTurn } from './rules.ts';

/** What a tick did, and what it overwrote. */
interface LoggedTick {
  readonly event: GameEvent;
  readonly before: Omit<GameState, 'board'>;
  /** The earlier points of the cells that changed. */
  readonly overwritten: readonly (readonly [index: number, points: number | null])[];
}

/** A command, and what the console prints in answer. The set-up has no command. */
export interface Exchange {
  readonly command: Command | undefined;
  readonly text: string;
}

/** A game of CS Explorer that runs both ways, one command a tick. */
export class Game implements ReversibleSimulation {
  readonly pieces: readonly Piece[];
  private readonly commands: Command[];
  private readonly log = new Stack<LoggedTick>();
  private current: GameState;

  constructor({ pieces, commands }: Script) {
    this.pieces = [...pieces];
    this.commands = [...commands];
    this.current = startGame(setUp(pieces));
  }

  get state(): GameState {
    return this.current;
  }

  get tick(): number {
    return this.log.getSize();
  }

  /** Also true when the commands have run out, though `play` can then add another. */
  get isOver(): boolean {
    return this.current.outcome !== 'playing' || this.commandsLeft === 0;
  }

  get commandsLeft(): number {
    return this.commands.length - this.tick;
  }

  /** The command of the latest tick. */
  get command(): Command | undefined {
    return this.commands[this.tick - 1];
  }

  get phase(): Command['kind'] | 'set-up' {
    return this.command?.kind ?? 'set-up';
  }

  /** What the latest tick did, or null at tick 0. */
  get event(): GameEvent | null {
    return this.log.isEmpty() ? null : this.log.peek().event;
  }

  /** The set-up and every command, those after this tick too. */
  get script(): Script {
    return { pieces: this.pieces, commands: [...this.commands] };
  }

  step(): boolean {
    if (this.isOver) return false;
    const { board, ...before } = this.current;
    const { state, event } = takeTurn(this.current, this.commands[this.tick] as Command);
    const overwritten = [...board.entries()].filter(([index, points]) => state.board[index] !== points);
    this.log.push({ event, before, overwritten });
    this.current = state;
    return true;
  }

  stepBack(): boolean {
    if (this.log.isEmpty()) return false;
    const { before, overwritten } = this.log.peek();
    this.log.pop();
    const board = [...this.current.board];
    for (const [index, points] of overwritten) board[index] = points;
    this.current = { ...before, board };
    return true;
  }

  /** Runs this command in place of all those after this tick. Returns false, and does nothing, if the game has ended. */
  play(command: Command): boolean {
    if (this.current.outcome !== 'playing') return false;
    this.commands.length = this.tick;
    this.commands.push(command);
    return this.step();
  }

  /** The latest ticks as the console shows them, oldest first. It costs `count` steps back and forth, whatever the tick. */
  latestExchanges(count: number): Exchange[] {
    const end = this.tick;
    while (this.tick > end - count + 1 && this.stepBack());
    const exchanges = [this.exchange()];
    while (this.tick < end && this.step()) exchanges.push(this.exchange());
    return exchanges;
  }

  /** The latest tick as the console shows it. */
  exchange(): Exchange {
    const { state, event, command } = this;
    return { command, text: event ? turnText({ state, event }) : ASK_FOR_COUNT + ASK_FOR_PIECES + openingText(state) };
  }
}
