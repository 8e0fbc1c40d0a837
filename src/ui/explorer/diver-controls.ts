import { type Area, rectangle } from '../../dungeon/areas.ts';
import { beside, type Cell, isBlocked, placePiece, sameCell, withPoints } from '../../dungeon/board.ts';
import { type Command, type Counted, STEPS, type Way } from '../../dungeon/command.ts';
import { explainTurn } from '../../dungeon/narration.ts';
import type { GameState } from '../../dungeon/rules.ts';
import type { Point } from '../../grid/point.ts';
import type { DragTool } from '../../stage/cell-input.ts';
import type { BoardOverlay } from '../../stage/dungeon/dungeon-scene.ts';
import { countOf } from '../../text/plain.ts';
import { Signal } from '../../timeline/signal.ts';
import type { Page } from '../frame/page.ts';
import type { ExplorerSession } from './session.ts';

/** What a tap on the board does: moves the diver, drops a boulder, or changes the set-up. */
export type Mode = 'walk' | 'boulder' | 'place';
export type Brush = 'monster' | 'potion' | 'boulder' | 'erase';

/** Rewinding a move or two to try another is ordinary play. Losing more moves than this shows a message. */
const QUIETLY_REPLACED = 3;

/** Turns buttons, taps and drags into commands, or into a new set-up. */
export class DiverControls implements DragTool, BoardOverlay {
  /** Fires when the user's own command has ended the game. */
  readonly ended = new Signal();
  mode: Mode = 'walk';
  hintSize = 3;
  counted: Counted = 'monster';
  brush: Brush = 'monster';
  /** The strength of the next monster or potion to be placed. */
  points = 3;
  private isCheating = false;
  /** Takes back the note that the game is over. */
  private withdrawNote: (() => void) | undefined;
  /** A cheat command shows the points on its own tick, unless the user has turned them off there. */
  private hiddenAt: Command | undefined;
  private drag: { readonly from: Cell; to: Cell; isTap: boolean } | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: ExplorerSession,
  ) {
    session.branched.listen(({ commands, goBack }) => {
      const isPlacing = this.mode === 'place';
      const dropped = isPlacing ? `the game’s ${countOf(commands, 'command')}` : countOf(commands, 'later command');
      if (isPlacing || commands > QUIETLY_REPLACED) page.messages.offer(`That replaced ${dropped}.`, 'Undo', goBack);
    });
    session.timeline.changed.listen(() => {
      if (this.mode === 'place' && session.game.tick > 0 && !session.timeline.isSeeking) this.mode = 'walk';
      if (session.game.state.outcome === 'playing') this.withdrawNote?.();
    });
  }

  get showsPoints(): boolean {
    const { command } = this.session.game;
    return this.isCheating || this.mode === 'place' || (command?.kind === 'cheat' && command !== this.hiddenAt);
  }

  get isWalking(): boolean {
    return this.mode === 'walk' && !this.session.timeline.isPlaying;
  }

  get selection(): Area | undefined {
    const { drag } = this;
    return drag && !drag.isTap && this.mode === 'walk' ? rectangle(drag.from, drag.to) : undefined;
  }

  /** Goes into the mode, or out of it again. */
  toggle(mode: Mode): void {
    this.mode = this.mode === mode ? 'walk' : mode;
    if (this.mode === 'place') this.session.timeline.seek(0);
    this.page.refresh();
  }

  play(command: Command): void {
    this.playAll([command]);
  }

  /** Returns those that came after the game's end, and were not run. */
  playAll(commands: readonly Command[]): readonly Command[] {
    const { page, session } = this;
    this.mode = 'walk';
    page.messages.clear();
    const unplayed = commands.slice(session.play(commands));
    page.refresh();
    if (unplayed.length < commands.length) {
      page.announce(explainTurn(session.game));
      if (session.game.state.outcome !== 'playing') this.ended.emit();
    }
    if (unplayed.length > 0) {
      const what = countOf(unplayed.length, 'command was', 'commands were');
      this.withdrawNote = page.messages.note(
        `This game is over, so ${what} not run. Step back to try something else, or start again.`,
      );
    }
    return unplayed;
  }

  hint(): void {
    this.play({ kind: 'hint', size: this.hintSize });
  }

  toggleCheat(): void {
    const { game } = this.session;
    if (this.mode === 'place') return;
    this.isCheating = !this.showsPoints;
    if (!this.isCheating) this.hiddenAt = game.command;
    // It is the command `c` too, except where that would cut a replay short.
    else if (game.commandsLeft === 0) this.session.play([{ kind: 'cheat' }]);
    this.page.refresh();
  }

  begin({ x, y }: Point): void {
    const cell = { row: y, col: x };
    this.drag = { from: cell, to: cell, isTap: true };
    if (this.mode === 'place') this.paint(cell);
  }

  move({ x, y }: Point): void {
    const cell = { row: y, col: x };
    if (this.drag === undefined || sameCell(cell, this.drag.to)) return;
    this.drag = { ...this.drag, to: cell, isTap: false };
    if (this.mode === 'place') this.paint(cell);
    this.page.refresh();
  }

  end(): void {
    const { drag, mode } = this;
    this.cancel();
    if (drag === undefined || mode === 'place') return;
    if (mode === 'boulder') this.play({ kind: 'boulder', cell: drag.to });
    else if (drag.isTap) this.play(commandForTap(this.session.game.state, drag.to));
    else this.play({ kind: 'rectangle', from: drag.from, to: drag.to, of: this.counted });
  }

  cancel(): void {
    this.drag = undefined;
    this.page.refresh();
  }

  private paint(cell: Cell): void {
    const points = { monster: -this.points, potion: this.points, boulder: 0, erase: null }[this.brush];
    this.session.rearrange((board) =>
      points === null ? withPoints(board, cell, null) : placePiece(board, { points, ...cell }),
    );
  }
}

/** One step toward the cell, along the wider gap unless that way is blocked. A tap on the diver asks for his health. */
function commandForTap({ player, board }: GameState, cell: Cell): Command {
  const [down, right] = [cell.row - player.row, cell.col - player.col];
  const ways: Way[] = [];
  if (down !== 0) ways.push(down < 0 ? 'u' : 'd');
  if (right !== 0) ways.push(right < 0 ? 'l' : 'r');
  if (Math.abs(right) > Math.abs(down)) ways.reverse();
  const way = ways.find((each) => !isBlocked(board, beside(player, STEPS[each]))) ?? ways[0];
  return way ? { kind: 'move', way } : { kind: 'health' };
}
