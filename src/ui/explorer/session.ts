import { type Board, type Piece, piecesOn, setUp } from '../../dungeon/board.ts';
import type { Command, Script } from '../../dungeon/command.ts';
import { Game } from '../../dungeon/game.ts';
import { LEVELS, type Level } from '../../dungeon/levels.ts';
import { randomPieces } from '../../dungeon/random-pieces.ts';
import { MAX_SEED, requireSeed } from '../../grid/random.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';

/** Slow enough to follow a replay beside its console text. */
const REPLAY_SPEED = 2;

/** The game on the board, and the one that it last replaced. */
export class ExplorerSession {
  /** Fires when `game` is another object. */
  readonly gameChanged = new Signal();
  readonly timeline: Timeline;
  game = new Game({ pieces: (LEVELS[0] as Level).pieces, commands: [] });
  seed = 1;
  /** The board before the first command. */
  private start: Board = this.game.state.board;
  /** Work that a new set-up or a move in mid-replay has pushed aside. */
  replaced: { readonly script: Script; readonly tick: number } | undefined;

  constructor() {
    this.timeline = new Timeline(this.game, new Game(this.game.script));
    this.timeline.setSpeed(REPLAY_SPEED);
  }

  /** The level that has this game's set-up, however that came about. */
  get level(): Level | undefined {
    return LEVELS.find(({ pieces }) => this.startsWith(pieces));
  }

  get isSeeded(): boolean {
    return this.startsWith(randomPieces(this.seed));
  }

  /** Shows this game, waiting at the tick. */
  open(script: Script, tick = 0): void {
    if (this.hasCommands || !(this.level || this.isSeeded)) this.setAside();
    this.load(script, tick);
  }

  openLevel({ pieces }: Level): void {
    this.open({ pieces, commands: [] });
  }

  /** @throws InputError, having changed nothing, if it is no seed. */
  openSeed(seed: number): void {
    requireSeed(seed);
    this.open({ pieces: randomPieces(seed), commands: [] });
    this.seed = seed;
  }

  openNextSeed(): void {
    this.openSeed(this.isSeeded ? (this.seed % MAX_SEED) + 1 : this.seed);
  }

  /** Starts over from a changed set-up. */
  rearrange(change: (board: Board) => Board): void {
    const pieces = piecesOn(change(this.start));
    if (this.startsWith(pieces)) return;
    if (this.hasCommands) this.setAside();
    this.load({ pieces, commands: [] }, 0);
  }

  /** Runs the command in place of any later ones. Returns false, and does nothing, if the game has ended. */
  play(command: Command): boolean {
    const { game, timeline } = this;
    if (game.state.outcome !== 'playing') return false;
    if (game.commandsLeft > 0) this.setAside();
    timeline.pause();
    game.play(command);
    timeline.load(game, new Game(game.script));
    return true;
  }

  /** Swaps this game with the one that it replaced. */
  bringBack(): void {
    const { replaced } = this;
    if (replaced === undefined) return;
    this.setAside();
    this.load(replaced.script, replaced.tick);
  }

  get hasCommands(): boolean {
    return this.game.tick + this.game.commandsLeft > 0;
  }

  private startsWith(pieces: readonly Piece[]): boolean {
    return setUp(pieces).every((points, index) => points === this.start[index]);
  }

  private setAside(): void {
    this.replaced = { script: this.game.script, tick: this.game.tick };
  }

  private load(script: Script, tick: number): void {
    this.game = new Game(script);
    this.start = this.game.state.board;
    this.timeline.load(this.game, new Game(script));
    this.timeline.seek(tick);
    this.gameChanged.emit();
  }
}
