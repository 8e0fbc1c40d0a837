import { type DecodedPng, decode } from 'fast-png';
import { Unzlib, zlibSync } from 'fflate';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { MAX_PNG_PIXELS } from '../limits.ts';
import { sum } from './tally.ts';

/** Each pixel is rounded to one of these. Its index has a bit for each of red (4), green (2) and blue (1). */
export const COLORS = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];
const [BLACK, WHITE] = [0, 7];

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** One for each pixel. */
  readonly codes: Uint8Array;
}

/** A regular subset of the pixels. An interlaced picture is stored as seven, any other as one. */
type Pass = readonly [left: number, top: number, across: number, down: number];

const WHOLE: Pass = [0, 0, 1, 1];
// biome-ignore format: a table
const ADAM7: readonly Pass[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
/** By color type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Offsets in the file. The header is always the first chunk. */
const HEADER = { width: 16, height: 20, depth: 24, colorType: 25, interlace: 28 };

/**
 * The codes are indexes in COLORS. @throws InputError if the picture is damaged, or by its header is past the limit.
 */
export function decodeImage(bytes: Uint8Array): Picture {
  try {
    const view = viewOf(bytes);
    const [width, height] = [view.getUint32(HEADER.width), view.getUint32(HEADER.height)];
    if (width * height > MAX_PNG_PIXELS) {
      const size = `${formatNumber(width)} × ${formatNumber(height)}`;
      throw new InputError(`The picture is ${size}, and the limit is ${formatNumber(MAX_PNG_PIXELS)} pixels.`);
    }
    const picture = { width, height, codes: new Uint8Array(width * height) };
    decodeInto(picture, bytes);
    return picture;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The PNG picture is damaged or incomplete.');
  }
}

function decodeInto(picture: Picture, bytes: Uint8Array): void {
  const depth = bytes[HEADER.depth] as number;
  const bitsPerPixel = depth * (CHANNELS[bytes[HEADER.colorType] as number] ?? 0);
  const isInterlaced = bytes[HEADER.interlace] === 1;
  const passes = (isInterlaced ? ADAM7 : [WHOLE])
    .map((pass) => {
      const width = Math.ceil((picture.width - pass[0]) / pass[2]);
      const height = Math.ceil((picture.height - pass[1]) / pass[3]);
      return { pass, width, height, size: height * (1 + Math.ceil((width * bitsPerPixel) / 8)) };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
  const chunks = splitChunks(bytes);
  const named = (...types: string[]): Uint8Array[] => chunks.filter((chunk) => types.includes(typeOf(chunk)));
  if (named('IHDR').length !== 1 || passes.length === 0) throw new RangeError('Bad header');
  const data = inflateExactly(named('IDAT'), sum(passes.map(({ size }) => size)));
  const signature = bytes.subarray(0, 8);

  if (!isInterlaced || depth >= 8) {
    const file = concat([signature, ...named('IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND')]);
    paint(decode(file, { checkCrc: true }), WHOLE, picture);
    return;
  }
  // fast-png misreads interlaced pixels of less than a byte, so it gets each pass as a plain picture of its own.
  let at = 0;
  for (const { pass, width, height, size } of passes) {
    const stored = zlibSync(data.subarray(at, at + size), { level: 0 });
    const chunk = concat([new Uint8Array(4), new TextEncoder().encode('IDAT'), stored, new Uint8Array(4)]);
    viewOf(chunk).setUint32(0, stored.length);
    const file = concat([signature, ...named('IHDR', 'PLTE', 'tRNS'), chunk, ...named('IEND')]);
    viewOf(file).setUint32(HEADER.width, width);
    viewOf(file).setUint32(HEADER.height, height);
    file[HEADER.interlace] = 0;
    paint(decode(file), pass, picture);
    at += size;
  }
}

/** Each chunk with its length, type and checksum. */
function splitChunks(bytes: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const view = viewOf(bytes);
  for (let at = 8, type = ''; type !== 'IEND'; ) {
    const chunk = bytes.subarray(at, at + view.getUint32(at) + 12);
    type = typeOf(chunk);
    if (type === 'IEND' || (chunk.length > 12 && /^(IHDR|PLTE|tRNS|IDAT)$/.test(type))) chunks.push(chunk);
    at += chunk.length;
  }
  return chunks;
}

/** fast-png takes missing data for black, and inflates surplus data without end, so the size is checked first. */
function inflateExactly(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const data = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((part) => {
    data.set(part, filled);
    filled += part.length;
  });
  const packed = concat(chunks.map((chunk) => chunk.subarray(8, -4)));
  const step = 2 ** 14;
  for (let at = 0; at < packed.length; at += step)
    stream.push(packed.subarray(at, at + step), at + step >= packed.length);
  if (filled !== size) throw new RangeError('Too little data');
  return data;
}

function paint(decoded: DecodedPng, pass: Pass, picture: Picture): void {
  const { width, height, data, depth, channels, palette, transparency } = decoded;
  const [left, top, across, down] = pass;
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  // A picture of one channel has few enough values for a table.
  const table = Uint8Array.from({ length: channels === 1 ? most + 1 : 0 }, (_, value) => {
    const [red = 0, green = 0, blue = 0, alpha = 255] = palette?.[value] ?? [];
    if (palette !== undefined) return colorOf(red, green, blue, alpha, 255);
    return colorOf(value, value, value, value === transparency?.[0] ? 0 : most, most);
  });
  const colorAt = (at: number): number => {
    const red = data[at] as number;
    if (channels === 2) return colorOf(red, red, red, data[at + 1] as number, most);
    const green = data[at + 1] as number;
    const blue = data[at + 2] as number;
    const isClear = red === transparency?.[0] && green === transparency[1] && blue === transparency[2];
    return isClear ? WHITE : colorOf(red, green, blue, channels === 4 ? (data[at + 3] as number) : most, most);
  };
  for (let y = 0; y < height; y++) {
    const row = y * rowLength;
    for (let x = 0, to = (top + y * down) * picture.width + left; x < width; x++, to += across) {
      const bit = x * depth;
      if (channels > 1) picture.codes[to] = colorAt(row + x * channels);
      else if (depth >= 8) picture.codes[to] = table[data[row + x] as number] as number;
      else picture.codes[to] = table[((data[row + (bit >> 3)] as number) >> (8 - depth - (bit & 7))) & most] as number;
    }
  }
}

/** The nearest of COLORS, as the pixel looks on white paper. A pale or dull color counts as white or black. */
function colorOf(red: number, green: number, blue: number, alpha: number, most: number): number {
  const high = Math.max(red, green, blue);
  const low = Math.min(red, green, blue);
  const opacity = alpha / most;
  if ((high - low) * opacity > most / 5) {
    const middle = (high + low) / 2;
    return (red > middle ? 4 : 0) + (green > middle ? 2 : 0) + (blue > middle ? 1 : 0);
  }
  const darkness = (most - (0.299 * red + 0.587 * green + 0.114 * blue)) * opacity;
  return darkness < most / 2 ? WHITE : BLACK;
}

function typeOf(chunk: Uint8Array): string {
  return String.fromCharCode(...chunk.subarray(4, 8));
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
