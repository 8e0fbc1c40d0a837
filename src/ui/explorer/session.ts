import { type Board, type Piece, piecesOn, setUp } from '../../dungeon/board.ts';
import type { Command, Script } from '../../dungeon/command.ts';
import { Game } from '../../dungeon/game.ts';
import { LEVELS, type Level } from '../../dungeon/levels.ts';
import { randomPieces } from '../../dungeon/random-pieces.ts';
import { MAX_SEED, requireSeed } from '../../grid/random.ts';
import { givenOrigin, type Origin, usersOrigin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import { Timeline } from '../../timeline/timeline.ts';

/** Slow enough to follow a replay beside its console text. */
const REPLAY_SPEED = 2;

/** Taking back up to this many of one's own commands is ordinary play, and makes no other game. */
const LONGEST_UNDO = 10;

const OWN_BOARD = 'My board';

/** The game on the board. A change that would drop work makes it another game, so that My work keeps both. */
export class ExplorerSession {
  /** Fires when `game` is another object. */
  readonly gameChanged = new Signal();
  /** Fires with how many commands a change has dropped, and a way back to the game that has them. */
  readonly branched = new Signal<{ readonly commands: number; goBack(): void }>();
  readonly timeline: Timeline;
  game = new Game({ pieces: (LEVELS[0] as Level).pieces, commands: [] });
  seed = 1;
  name = (LEVELS[0] as Level).title;
  origin = givenOrigin();
  /** The board before the first command. */
  private start: Board = this.game.state.board;

  /** How many commands the game was opened with. */
  private openedWith = 0;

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
  open(script: Script, name: string, origin: Origin, tick = 0): void {
    this.name = name;
    this.origin = origin;
    this.openedWith = script.commands.length;
    this.load(script, tick);
  }

  openLevel({ pieces, title }: Level): void {
    this.open({ pieces, commands: [] }, title, givenOrigin());
  }

  startAgain(): void {
    this.open({ pieces: this.game.pieces, commands: [] }, this.name, givenOrigin());
  }

  openEmptyBoard(): void {
    this.open({ pieces: [], commands: [] }, OWN_BOARD, givenOrigin());
  }

  /** @throws InputError, having changed nothing, if it is no seed. */
  openSeed(seed: number): void {
    requireSeed(seed);
    this.open({ pieces: randomPieces(seed), commands: [] }, `Seed ${seed}`, givenOrigin());
    this.seed = seed;
  }

  openNextSeed(): void {
    this.openSeed(this.isSeeded ? (this.seed % MAX_SEED) + 1 : this.seed);
  }

  /** Starts over from a changed set-up. */
  rearrange(change: (board: Board) => Board): void {
    const pieces = piecesOn(change(this.start));
    if (this.startsWith(pieces)) return;
    const isFromLevel = this.level !== undefined || this.isSeeded;
    this.branchOff(this.game.tick + this.game.commandsLeft);
    if (isFromLevel) this.name = OWN_BOARD;
    this.load({ pieces, commands: [] }, 0);
  }

  /** Runs the commands in place of any later ones, until the game ends. Returns how many were run. */
  play(commands: readonly Command[]): number {
    const { game, timeline } = this;
    if (game.state.outcome !== 'playing' || commands.length === 0) return 0;
    this.branchOff(game.commandsLeft);
    timeline.pause();
    const played = commands.filter((command) => game.play(command)).length;
    timeline.load(game, new Game(game.script));
    return played;
  }

  get hasCommands(): boolean {
    return this.game.tick + this.game.commandsLeft > 0;
  }

  private startsWith(pieces: readonly Piece[]): boolean {
    return setUp(pieces).every((points, index) => points === this.start[index]);
  }

  private branchOff(commands: number): void {
    if (commands === 0) return;
    const { name, origin, game } = this;
    const { script, tick } = game;
    // A script, a win and a long game are work. A few moves that were tried and taken back are not.
    const isWork = commands > LONGEST_UNDO || script.commands.length - commands < this.openedWith || isWon(script);
    if (isWork) [this.origin, this.openedWith] = [usersOrigin(), 0];
    this.branched.emit({ commands, goBack: () => this.open(script, name, origin, tick) });
  }

  private load(script: Script, tick: number): void {
    this.game = new Game(script);
    this.start = this.game.state.board;
    this.timeline.load(this.game, new Game(script));
    this.timeline.seek(tick);
    this.gameChanged.emit();
  }
}

function isWon(script: Script): boolean {
  const game = new Game(script);
  while (game.step());
  return game.state.outcome === 'won';
}
