import { Container } from 'pixi.js';
import type { Area } from '../../dungeon/areas.ts';
import { beside, isBlocked, SIZE } from '../../dungeon/board.ts';
import { STEPS } from '../../dungeon/command.ts';
import type { Game } from '../../dungeon/game.ts';
import { formatDanger } from '../../dungeon/narration.ts';
import type { GameEvent } from '../../dungeon/rules.ts';
import type { Point } from '../../grid/point.ts';
import { placeBubble } from '../bubble.ts';
import { ring } from '../markers.ts';
import { type Pace, Tween } from '../motion.ts';
import type { Scene, View } from '../scene.ts';
import { ViewportLayer } from '../viewport-layer.ts';
import { drawArrow, drawTurn, placeOf, type ShownTurn, tagSize } from './draw-turn.ts';
import { type Patch, paintFloor } from './floor.ts';
import { tag } from './piece-art.ts';

/** What the page draws on top of a game. The scene reads it in every frame. */
export interface BoardOverlay {
  readonly showsPoints: boolean;
  /** Whether a tap would move the diver. */
  readonly isWalking: boolean;
  /** The cells that are being dragged over. */
  readonly selection: Area | undefined;
}

/** One game of CS Explorer, on the sea bed. */
export class DungeonScene implements Scene {
  readonly width = SIZE;
  readonly height = SIZE;
  readonly layers = new Container();
  focus: Point;
  dimming = 0;
  private readonly floor = this.layers.addChild(new ViewportLayer(SIZE, SIZE));
  private readonly tween = new Tween();
  private present: ShownTurn & { readonly tick: number };
  /** The turn that was on screen before this one. After a step back, it is played in reverse. */
  private previous: ShownTurn;

  constructor(
    private readonly game: Game,
    private readonly pace: Pace,
    private readonly overlay: BoardOverlay,
  ) {
    this.present = { tick: game.tick, state: game.state, event: game.event };
    this.previous = this.present;
    this.focus = placeOf(game.state.player);
  }

  draw(view: View): boolean {
    const { overlay, pace } = this;
    const { tick, state, event } = this.game;
    if (tick !== this.present.tick) this.previous = this.present;
    this.present = { tick, state, event };
    const progress = this.tween.progress(tick, pace, view);
    const isUndoing = this.tween.fromTick > tick && progress < 1;
    const [turn, share] = isUndoing ? [this.previous, 1 - progress] : [this.present, progress];

    const patches: Patch[] = overlay.selection ? [{ area: overlay.selection, color: 'brain' }] : patchesOf(event);
    this.floor.setKey(JSON.stringify(patches));
    this.floor.paintIfStale(view, (context) => paintFloor(context, view.palette, patches));
    if (overlay.isWalking && state.outcome === 'playing' && progress === 1) this.drawWays(view);
    this.focus = drawTurn(view, turn, share, overlay.showsPoints);
    for (const patch of patches) drawCaption(view, patch);
    if (!isUndoing) this.drawEnding(view, progress);
    this.dimming = turn.state.outcome === 'lost' ? share : 0;
    return progress < 1;
  }

  private drawWays(view: View): void {
    const { board, player } = this.game.state;
    for (const step of Object.values(STEPS)) {
      const next = beside(player, step);
      if (!isBlocked(board, next)) drawArrow(view, player, next, 'ink', this.game.tick === 0 ? 0.95 : 0.4);
    }
  }

  private drawEnding(view: View, progress: number): void {
    const { outcome } = this.game.state;
    const diver = { ...this.focus, up: 0.44, down: 0.44 };
    const pose = { size: tagSize(view), alpha: 2 * progress - 1 };
    if (outcome === 'lost') placeBubble(view, { text: 'Lost', color: 'ink' }, diver, pose);
    if (outcome !== 'won') return;
    const spread = (0.5 + view.time / 1400) % 1;
    view.sprites.place(ring('exit'), this.focus, { size: 1 + 1.6 * spread, alpha: 1 - spread });
    placeBubble(view, { text: 'Won!', color: 'exit' }, diver, pose);
  }
}

function patchesOf(event: GameEvent | null): Patch[] {
  if (event?.kind === 'count' && event.area)
    return [{ area: event.area, color: 'brain', caption: `${event.of}s ${event.sum}` }];
  if (event?.kind !== 'hint') return [];
  return event.squares.flatMap(({ name, area, danger }): Patch[] => {
    if (area === null) return [];
    if (danger === null) return [{ area, color: 'ink-soft', caption: 'skipped' }];
    const isSafest = name === event.safest?.name;
    const word = area.right - area.left < 2 ? '' : 'danger ';
    return [
      {
        area,
        color: isSafest ? 'exit' : 'backtrack',
        caption: `${isSafest ? '✓ ' : ''}${word}${formatDanger(danger)}`,
      },
    ];
  });
}

/** On the patch's upper edge, clear of the pieces' points. */
function drawCaption(view: View, { area, color, caption }: Patch): void {
  if (caption === undefined) return;
  const place = { x: (area.left + area.right + 1) / 2, y: area.top + 0.11 };
  view.sprites.place(tag(caption, color), place, { size: 0.95 * tagSize(view) });
}
