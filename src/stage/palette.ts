const NAMES = [
  'water-top',
  'water-bottom',
  'coral-warm',
  'coral-cool',
  'kelp',
  'ink',
  'ink-soft',
  'paper',
  'brain',
  'backtrack',
  'discovered',
  'exit',
  'danger',
  'ghost',
] as const;

export type ColorName = (typeof NAMES)[number];

/** Each color as `#rrggbb`. */
export type Palette = Readonly<Record<ColorName, string>>;

type Rgb = readonly [number, number, number];

export const FONT = 'Inter, -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif';

/** The colors come from the style sheet, so that a structure has the same one on the stage as in the panels. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  // A minifier may have shortened a color. A canvas gives any color back as #rrggbb.
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const read = (name: ColorName): string => {
    context.fillStyle = style.getPropertyValue(`--${name}`);
    return String(context.fillStyle);
  };
  return Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Palette;
}

function rgbOf(color: string): Rgb {
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function withAlpha(color: string, alpha: number): string {
  return `rgba(${rgbOf(color).join(',')},${alpha})`;
}

/** The color this share of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  const channels = rgbOf(from).map((channel, i) => Math.round(channel + ((target[i] as number) - channel) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The color as one opaque pixel of an ImageData. */
export function pixelOf(color: string): number {
  return new Uint32Array(Uint8Array.of(...rgbOf(color), 255).buffer)[0] as number;
}
