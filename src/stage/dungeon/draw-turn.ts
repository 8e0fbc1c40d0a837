import { type Cell, kindOf, type Piece, piecesOn, sameCell } from '../../dungeon/board.ts';
import { STEPS } from '../../dungeon/command.ts';
import type { GameEvent, GameState } from '../../dungeon/rules.ts';
import type { Point } from '../../grid/point.ts';
import { halo, ring } from '../markers.ts';
import { atLeast, ease, middleOf, pointBetween } from '../motion.ts';
import type { View } from '../scene.ts';
import type { Pose } from '../sprite-pool.ts';
import { chevron, DIVER, PIECE_ART, tag } from './piece-art.ts';

/** One tick's outcome. The set-up has no event. */
export interface ShownTurn {
  readonly state: GameState;
  readonly event: GameEvent | null;
}

interface Figure {
  readonly points: number;
  readonly place: Point;
  readonly pose?: Pose;
}

export function placeOf({ row, col }: Cell): Point {
  return middleOf({ x: col, y: row });
}

/** Draws the pieces and the diver `share` of the way through a turn, and returns where the diver is. */
export function drawTurn(view: View, turn: ShownTurn, share: number, showsPoints: boolean): Point {
  const { state, event } = turn;
  if (event?.kind === 'attack') drawAttack(view, event, share);
  for (const figure of share < 1 ? figuresUnderWay(turn, ease(share)) : piecesOn(state.board).map(atRest))
    drawPiece(view, figure, showsPoints);
  return drawDiver(view, turn, share);
}

/** A chevron on the edge between two cells, pointing from the first to the second. */
export function drawArrow(view: View, from: Cell, to: Cell, color: 'ink' | 'danger', alpha: number): void {
  const angle = Math.atan2(to.row - from.row, to.col - from.col);
  view.sprites.place(chevron(color), pointBetween(placeOf(from), placeOf(to), color === 'ink' ? 0.62 : 0.36), {
    angle,
    alpha,
  });
}

/** Text grows on a small board, but only so far, or it would hide the pieces. */
export function tagSize(view: View): number {
  return Math.min(1.5, atLeast(52, view));
}

function atRest(piece: Piece): Figure {
  return { points: piece.points, place: placeOf(piece) };
}

/** The pieces in the middle of a turn, worked out from its event and the board after it. */
function figuresUnderWay({ state, event }: ShownTurn, share: number): Figure[] {
  const pieces = piecesOn(state.board);
  if (event?.kind === 'move' && event.healing !== event.damage) {
    const taken = { points: event.healing - event.damage, place: placeOf(event.to), pose: { size: 1 - share ** 2 } };
    return [...pieces.map(atRest), taken];
  }
  if (event?.kind === 'boulder') {
    const place = placeOf(event.cell);
    return [
      ...pieces.filter((piece) => !sameCell(piece, event.cell)).map(atRest),
      ...(event.replaced === null ? [] : [{ points: event.replaced, place }]),
      { points: 0, place: { x: place.x, y: place.y - 1.2 * (1 - share) }, pose: { alpha: 2 * share } },
    ];
  }
  if (event?.kind !== 'attack') return pieces.map(atRest);
  const { steps, merges } = event;
  return [
    ...pieces.filter((piece) => !steps.some(({ to }) => sameCell(to, piece))).map(atRest),
    ...merges.flatMap((merge) => merge.parts.filter((part) => part > 0).map((points) => atRest({ ...merge, points }))),
    ...steps.map(({ points, from, to }) => ({ points, place: pointBetween(placeOf(from), placeOf(to), share) })),
  ];
}

function drawPiece(view: View, { points, place, pose }: Figure, showsPoints: boolean): void {
  const kind = kindOf(points);
  const sway = kind === 'boulder' || view.isStill ? 0 : Math.sin(view.time / 520 + 1.7 * place.x + 2.3 * place.y);
  view.sprites.place(PIECE_ART[kind], { x: place.x, y: place.y + 0.02 * sway }, { angle: 0.06 * sway, ...pose });
  if (!showsPoints || kind === 'boulder') return;
  view.sprites.place(pointsTag(points), { x: place.x + 0.22, y: place.y + 0.3 }, { size: tagSize(view), ...pose });
}

function pointsTag(points: number): ReturnType<typeof tag> {
  return points < 0 ? tag(`−${-points}`, 'danger') : tag(`+${points}`, 'exit');
}

/** These stay for the whole tick, so that a still picture also shows who stepped and who merged. */
function drawAttack(view: View, { steps, merges }: GameEvent & { kind: 'attack' }, share: number): void {
  for (const { from, to } of steps) if (!sameCell(from, to)) drawArrow(view, from, to, 'danger', share);
  for (const merge of merges) {
    view.sprites.place(halo('brain'), placeOf(merge), { size: 1.7 * share });
    view.sprites.place(ring('brain'), placeOf(merge), { size: 2 - 0.95 * share, alpha: share });
  }
}

function drawDiver(view: View, { state, event }: ShownTurn, share: number): Point {
  const { sprites, time } = view;
  let place = placeOf(state.player);
  let change = event?.kind === 'attack' ? -event.damage : 0;
  if (event?.kind === 'move') {
    const { row, col } = STEPS[event.way];
    const bump = sameCell(event.from, event.to) ? 0.18 * Math.sin(Math.PI * share) : 0;
    const { x, y } = pointBetween(placeOf(event.from), place, ease(share));
    place = { x: x + bump * col, y: y + bump * row };
    change = event.healing - event.damage;
  }
  const glow = change === 0 ? 'brain' : change < 0 ? 'danger' : 'exit';
  sprites.place(halo(glow), place, { size: 1.6, alpha: change === 0 ? 0.45 : share });
  sprites.place(
    DIVER,
    { x: place.x, y: place.y + 0.02 * Math.sin(time / 450) },
    {
      stretch: event?.kind === 'move' && event.way === 'l' ? -1 : 1,
      angle: state.outcome === 'lost' ? -1.45 * ease(share) : 0,
    },
  );
  if (change !== 0) {
    const corner = { x: place.x + 0.5, y: place.y - 0.2 * share };
    sprites.place(pointsTag(change), corner, { size: 1.1 * tagSize(view), alpha: 2 * share - 1 });
  }
  return place;
}
