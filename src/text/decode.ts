import { refuseRichText } from './rich-text.ts';

/**
 * The text of a file as any editor may have saved it: UTF-8, UTF-16 or Windows-1252, without a byte-order mark, and
 * with LF for Unicode's own line ends.
 * @throws InputError if it is rich text.
 */
export function decodeText(input: string | Uint8Array): string {
  const text = decodeVerbatim(input);
  refuseRichText(text);
  return text.replace(/[\u2028\u2029]/g, '\n');
}

/** The characters as they are, whatever they make up. For C++, in which Unicode's line ends end no comment. */
export function decodeVerbatim(input: string | Uint8Array): string {
  return (typeof input === 'string' ? input : decodeBytes(input)).replace(/^\uFEFF+/, '');
}

/** Splits at LF, CRLF or CR. A final line end starts no new line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\n|\r/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = guessUtf16(bytes);
  if (utf16 !== undefined) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node take a short cut that is right only for Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** By the byte-order mark, or else by the zero in every other byte that mostly-ASCII text has. */
function guessUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 256);
  const zerosAt = (parity: number): number => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even === 0 && odd > sample.length / 4) return 'utf-16le';
  if (odd === 0 && even > sample.length / 4) return 'utf-16be';
  return undefined;
}
