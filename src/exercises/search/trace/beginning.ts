import { decodeText } from '../../../text/decode.ts';

export const MAX_TRACE_BYTES = 64 * 2 ** 20;
const MAX_LINES = 4_000_000;
const NEWLINE = 0x0a;

/** The whole lines of a file that fit in `size` bytes and the limit on lines, and whether that leaves any out. */
export function beginningOfTrace(input: string | Uint8Array, size: number): { text: string; isCut: boolean } {
  const isLonger = input.length > size;
  // At a line end, since half a character would spoil the decoding of all the others.
  const cut = (bytes: Uint8Array): Uint8Array => bytes.subarray(0, bytes.lastIndexOf(NEWLINE, size) + 1 || size);
  const text = decodeText(!isLonger ? input : typeof input === 'string' ? input.slice(0, size) : cut(input));
  if (!isLonger && text.length <= MAX_LINES) return { text, isCut: false };

  const lineEnd = /\r{0,2}\n|\r/g;
  let [lines, end] = [0, text.length];
  for (; lines < MAX_LINES && lineEnd.test(text); lines++) end = lineEnd.lastIndex;
  const isCut = isLonger || (lines === MAX_LINES && end < text.length);
  return { text: isCut ? text.slice(0, end) : text, isCut };
}
