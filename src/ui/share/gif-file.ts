import { LONGEST_TWEEN_MS } from '../../stage/motion.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import type { Task } from '../frame/tasks.ts';
import type { GifPlan } from './gif-plan.ts';
import { GifWriter } from './gif-writer.ts';
import { pictureOfStages } from './picture.ts';

/** In pixels. */
const LONGEST_SIDE = 720;
const SAMPLE_SIDE = 240;
/** The first and last pictures stay this long, so that the loop has a beginning and an end. */
const REST_MS = 1000;

/** Takes the tab through the planned ticks on a clock of its own, records its stages, and puts it back where it was. */
export async function makeGif(page: Page, tab: Tab, timeline: Timeline, plan: GifPlan, task: Task): Promise<Blob> {
  const { from, to, framesATick, frameMs } = plan;
  const { destination, destinationLine } = timeline;
  let now = performance.now();
  let share = 0;

  const draw = (isStill = false): unknown => tab.draw?.({ now, isStill, hasChanged: true });
  const goTo = async (tick: number): Promise<void> => {
    timeline.travel(tick);
    do await task.reach(share);
    while (timeline.isSeeking);
    // A glide is timed from the first frame that shows its tick.
    draw();
  };
  const capture = async (afterMs: number, side: number): Promise<ImageData> => {
    now += afterMs;
    draw();
    const context = pictureOfStages(tab, side);
    const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    await task.reach(share);
    return pixels;
  };

  const setRecording = (isRecording: boolean): void => {
    page.isRecording = isRecording;
    for (const stage of tab.stages ?? []) stage.isSizeHeld = isRecording;
  };

  timeline.pause();
  setRecording(true);
  try {
    const samples: ImageData[] = [];
    for (const tick of [to, Math.floor((from + to) / 2), from]) {
      await goTo(tick);
      samples.push(await capture(LONGEST_TWEEN_MS, SAMPLE_SIDE));
    }
    const writer = new GifWriter(samples);
    await task.reach(share);
    writer.add(await capture(0, LONGEST_SIDE), REST_MS);

    for (let tick = from + 1; tick <= to; tick++) {
      share = (tick - from) / (to - from);
      await goTo(tick);
      for (let left = framesATick; left > 0; left--) {
        const frame = await capture(LONGEST_TWEEN_MS / framesATick, LONGEST_SIDE);
        writer.add(frame, tick === to && left === 1 ? REST_MS : frameMs);
        await task.reach(share);
      }
    }
    return writer.finish();
  } finally {
    // The recording's clock ran ahead of the real one. Drawing another tick at the real time resets the scenes' animations.
    timeline.travel(timeline.tick > 0 ? timeline.tick - 1 : 1);
    now = performance.now();
    draw(true);
    setRecording(false);
    timeline.travel(destination, destinationLine);
  }
}
