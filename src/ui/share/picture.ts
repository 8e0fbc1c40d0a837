import { createContext } from '../../stage/canvas-sprite.ts';
import type { Tab } from '../frame/tab.ts';

/** In CSS pixels. */
const GAP = 4;
const TITLE_HEIGHT = 32;

/** A tab's stages as they were last drawn, under their titles, shrunk if need be to this many pixels on the longer side. */
export function pictureOfStages({ stages = [], stageTitles }: Tab, longestSide = Infinity): CanvasRenderingContext2D {
  const frames = stages.map((stage) => stage.snapshot());
  const density = stages[0]?.resolution ?? 1;
  const [gap, headroom] = [Math.round(GAP * density), stageTitles ? Math.round(TITLE_HEIGHT * density) : 0];
  const across = Math.max(...frames.map(({ width }) => width)) + gap;
  const down = Math.max(...frames.map(({ height }) => height)) + headroom + gap;
  const columns = columnsFor(frames.length, across / down);
  const [width, height] = [columns * across - gap, Math.ceil(frames.length / columns) * down - gap];
  const scale = Math.min(1, longestSide / Math.max(width, height));

  const context = createContext(Math.round(width * scale), Math.round(height * scale));
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, height);
  context.fillStyle = color;
  context.font = `600 ${0.6 * headroom}px ${fontFamily}`;
  context.imageSmoothingQuality = 'high';
  context.scale(scale, scale);
  for (const [i, frame] of frames.entries()) {
    const [left, top] = [(i % columns) * across, Math.floor(i / columns) * down];
    context.fillText(stageTitles?.[i] ?? '', left + 3 * gap, top + 0.7 * headroom, across - 6 * gap);
    context.drawImage(frame, left, top + headroom);
  }
  return context;
}

/** Side by side, unless that would make a strip more than three times as wide as it is high. */
function columnsFor(count: number, aspect: number): number {
  let columns = count;
  while (columns > 1 && (count % columns !== 0 || (columns * aspect) / (count / columns) > 3)) columns--;
  return columns;
}
