import { MAX_COST } from '../../maze/maze.ts';
import type { SymbolMeaning, SymbolTable } from '../../maze/symbols.ts';

/** The most pixels a side. A larger grid shows every so many cells. */
const LONGEST_SIDE = 400;

/** The style sheet's color for a meaning. */
export function colorOf(meaning: SymbolMeaning | undefined): string {
  return `var(--${typeof meaning === 'number' ? 'kelp' : (meaning ?? 'unsaid')}-cell)`;
}

/** One pixel a cell, in the colors that the style sheet gives the canvas as `--wall-cell` and so on. */
export function paintSymbols(
  canvas: HTMLCanvasElement,
  { width, height, codes, symbols }: SymbolTable,
  roles: ReadonlyMap<string, SymbolMeaning | undefined>,
): void {
  const step = Math.ceil(Math.max(width, height) / LONGEST_SIDE);
  [canvas.width, canvas.height] = [Math.ceil(width / step), Math.ceil(height / step)];
  const context = canvas.getContext('2d');
  if (context === null) return;
  const use = (meaning: SymbolMeaning | undefined): void => {
    // Only as a property's value is a theme's color resolved.
    canvas.style.color = colorOf(meaning);
    context.fillStyle = getComputedStyle(canvas).color;
    context.globalAlpha = typeof meaning === 'number' ? 0.2 + (0.8 * meaning) / MAX_COST : 1;
  };
  use('floor');
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { symbol, code } of symbols) {
    if (roles.get(symbol) === 'floor') continue;
    use(roles.get(symbol));
    for (let y = 0; y < height; y += step) {
      for (let x = 0; x < width; x += step)
        if (codes[y * width + x] === code) context.fillRect(x / step, y / step, 1, 1);
    }
  }
}
