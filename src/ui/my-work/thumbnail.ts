import type { Thumbnail } from '../documents/document.ts';
import { h } from '../dom.ts';

/** In the canvas's own pixels, which are twice as fine as the page's. */
const SIZE = { width: 176, height: 120 };
const MARGIN = 8;
const TEXT = { lines: 7, height: 15, characters: 24 };

export function drawThumbnail(thumbnail: Thumbnail): HTMLCanvasElement {
  const canvas = h('canvas', { ...SIZE, 'aria-hidden': 'true' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const style = getComputedStyle(document.documentElement);
  const colors = new Map<string, string>();
  const use = (name: string): void => {
    if (!colors.has(name)) colors.set(name, style.getPropertyValue(`--${name}`));
    context.fillStyle = colors.get(name) as string;
  };

  if ('lines' in thumbnail) {
    use('ink');
    context.font = `${TEXT.height - 2}px ${style.getPropertyValue('--mono')}`;
    for (const [i, line] of thumbnail.lines.slice(0, TEXT.lines).entries()) {
      context.fillText(line.slice(0, TEXT.characters), MARGIN, MARGIN + (i + 0.8) * TEXT.height);
    }
    return canvas;
  }

  const { width, height } = thumbnail;
  const scale = Math.min((SIZE.width - MARGIN) / width, (SIZE.height - MARGIN) / height);
  // Of a large grid, only every so many cells are drawn.
  const [side, stride] = [Math.max(2, Math.floor(scale)), Math.max(1, 2 / scale)];
  const [columns, rows] = [Math.ceil(width / stride), Math.ceil(height / stride)];
  context.translate(Math.round((SIZE.width - columns * side) / 2), Math.round((SIZE.height - rows * side) / 2));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const color = thumbnail.colorAt(Math.floor(column * stride), Math.floor(row * stride));
      if (color === undefined) continue;
      use(color);
      context.fillRect(column * side, row * side, side, side);
    }
  }
  return canvas;
}
