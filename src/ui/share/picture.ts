import { createContext } from '../../stage/canvas-sprite.ts';
import type { Stage } from '../../stage/stage.ts';

const GAP = 4;
const MOST_IN_A_ROW = 3;

/** The stages' latest frames side by side, four as two rows, shrunk if need be to this many pixels on the longer side. */
export function pictureOf(stages: readonly Stage[], longestSide = Number.POSITIVE_INFINITY): CanvasRenderingContext2D {
  const frames = stages.map((stage) => stage.snapshot());
  const rows = Math.ceil(frames.length / MOST_IN_A_ROW);
  const columns = Math.ceil(frames.length / rows);
  const across = Math.max(...frames.map(({ width }) => width)) + GAP;
  const down = Math.max(...frames.map(({ height }) => height)) + GAP;
  const [width, height] = [columns * across - GAP, rows * down - GAP];
  const scale = Math.min(1, longestSide / Math.max(width, height));

  const context = createContext(Math.round(width * scale), Math.round(height * scale));
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.scale(scale, scale);
  for (const [i, frame] of frames.entries()) {
    context.drawImage(frame, (i % columns) * across, Math.floor(i / columns) * down);
  }
  return context;
}

export function makePng(stages: readonly Stage[]): Promise<Blob> {
  return new Promise((resolve, reject) =>
    pictureOf(stages).canvas.toBlob((file) =>
      file ? resolve(file) : reject(new Error('The browser would not make a picture of this size.')),
    ),
  );
}
