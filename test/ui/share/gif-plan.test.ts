import { describe, expect, it } from 'vitest';
import { SPEEDS } from '../../../src/timeline/timeline.ts';
import { MOST_GIF_FRAMES, planGif, usualRange } from '../../../src/ui/share/gif-plan.ts';

describe('a GIF’s plan', () => {
  it('keeps the pace of the timeline, and glides where there is time', () => {
    expect(planGif(2, 12, 50, 2)).toEqual({ from: 2, to: 12, framesATick: 4, frameMs: 125 });
    expect(planGif(2, 12, 50, 20)).toEqual({ from: 2, to: 12, framesATick: 1, frameMs: 50 });
  });

  it.each(SPEEDS)('stays within the frame limit at a speed of %d', (speed) => {
    for (let ticks = 1; ticks <= MOST_GIF_FRAMES; ticks++) {
      const { framesATick, frameMs } = planGif(0, ticks, 1000, speed);
      expect(framesATick).toBeGreaterThanOrEqual(1);
      expect(framesATick * ticks).toBeLessThanOrEqual(MOST_GIF_FRAMES);
      expect(frameMs).toBeGreaterThanOrEqual(40);
    }
  });

  it('stops at the end of the run', () => {
    expect(planGif(0, 9999, 30, 6).to).toBe(30);
  });

  it.each([
    [0, 501, /501 ticks, and the limit for a GIF is 500/],
    [5, 5, /must come after/],
    [-1, 5, /0 or more/],
    [Number.NaN, 5, /whole numbers/],
    [900, 901, /ends at tick 900/],
  ])('refuses ticks %d to %d', (from, to, message) => {
    expect(() => planGif(from, to, 900, 6)).toThrow(message);
  });

  it('offers all of a short run, and a stretch of a long one', () => {
    expect([usualRange(40, 91), usualRange(40, 900), usualRange(900, 900)]).toEqual([
      [0, 91],
      [40, 140],
      [800, 900],
    ]);
  });
});
