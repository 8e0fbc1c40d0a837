import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { type Piece, setUp } from './board.ts';
import type { Command, Script } from './command.ts';
import { ASK_FOR_COUNT, ASK_FOR_PIECES, openingText, turnText } from './console-text.ts';
import { type GameEvent, type GameState, startGame, type Turn, takeTurn } from './rules.ts';

/** A command, and what the console prints in answer. The set-up has no command. */
export interface ConsoleTurn {
  readonly command: Command | undefined;
  readonly text: string;
}

/** A game of CS Explorer that runs both ways, one command a tick. */
export class Game implements ReversibleSimulation {
  readonly pieces: readonly Piece[];
  private readonly commands: Command[];
  private readonly start: GameState;
  /** The result of each tick so far. A state never changes, so turns share a board that they left alone. */
  private readonly turns: Turn[] = [];

  constructor({ pieces, commands }: Script) {
    this.pieces = [...pieces];
    this.commands = [...commands];
    this.start = startGame(setUp(pieces));
  }

  get state(): GameState {
    return this.turns.at(-1)?.state ?? this.start;
  }

  get tick(): number {
    return this.turns.length;
  }

  /** Also true when the commands have run out, though `play` can then add another. */
  get isOver(): boolean {
    return this.state.outcome !== 'playing' || this.commandsLeft === 0;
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
    return this.turns.at(-1)?.event ?? null;
  }

  /** The set-up and every command, those after this tick too. */
  get script(): Script {
    return { pieces: this.pieces, commands: [...this.commands] };
  }

  step(): boolean {
    if (this.isOver) return false;
    this.turns.push(takeTurn(this.state, this.commands[this.tick] as Command));
    return true;
  }

  stepBack(): boolean {
    return this.turns.pop() !== undefined;
  }

  /**
   * Runs this command in place of all those after this tick. Returns false, and does nothing, if the game has ended.
   */
  play(command: Command): boolean {
    if (this.state.outcome !== 'playing') return false;
    this.commands.length = this.tick;
    this.commands.push(command);
    return this.step();
  }

  /** A tick as the console shows it: the latest, or an earlier one. */
  consoleTurn(tick = this.tick): ConsoleTurn {
    const turn = this.turns[tick - 1];
    const text = turn ? turnText(turn) : ASK_FOR_COUNT + ASK_FOR_PIECES + openingText(this.start);
    return { command: this.commands[tick - 1], text };
  }

  /** The latest ticks, oldest first. */
  latestConsoleTurns(count: number): ConsoleTurn[] {
    const length = Math.min(count, this.tick + 1);
    return Array.from({ length }, (_, i) => this.consoleTurn(this.tick + 1 - length + i));
  }
}
