import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';

export const MOST_GIF_FRAMES = 500;
const USUAL_TICKS = 100;
const GLIDE_FRAMES = 4;
/** A GIF counts time in hundredths of a second, and viewers slow down frames that are much shorter than this. */
const SHORTEST_FRAME_MS = 40;

export interface GifPlan {
  readonly from: number;
  readonly to: number;
  /** With more than one, things glide from cell to cell. */
  readonly framesATick: number;
  readonly frameMs: number;
}

/** The range to offer: the whole of a short run, and a stretch from the present tick of a long one. */
export function usualRange(tick: number, length: number): [from: number, to: number] {
  const from = Math.max(0, Math.min(tick, length - USUAL_TICKS));
  return [from, Math.min(length, from + USUAL_TICKS)];
}

/**
 * `speed` is in ticks a second.
 * @throws InputError unless the range goes forward, starts within the run and is within the limit.
 */
export function planGif(from: number, wantedTo: number, length: number, speed: number): GifPlan {
  if (!Number.isInteger(from) || !Number.isInteger(wantedTo) || from < 0 || wantedTo <= from) {
    throw new InputError('The ticks must be whole numbers, 0 or more, and the last must come after the first.');
  }
  if (from >= length) throw new InputError(`The run ends at tick ${formatNumber(length)}, so start before that.`);
  const to = Math.min(wantedTo, length);
  if (to - from > MOST_GIF_FRAMES) {
    throw new InputError(`That is ${formatNumber(to - from)} ticks, and the limit for a GIF is ${MOST_GIF_FRAMES}.`);
  }
  const tickMs = Math.max(SHORTEST_FRAME_MS, 1000 / speed);
  const framesATick = Math.floor(Math.min(GLIDE_FRAMES, MOST_GIF_FRAMES / (to - from), tickMs / SHORTEST_FRAME_MS));
  return { from, to, framesATick, frameMs: tickMs / framesATick };
}
