import { analyse } from 'chardet';
import { refuseRichText } from './rich-text.ts';

/** chardet is slow, so it is shown only this much of a file. */
const SAMPLE_BYTES = 1024;
/** chardet gives UTF-8 this confidence when it has seen nothing for or against it. */
const NO_EVIDENCE = 10;

/**
 * The text of a file as any editor may have saved it: UTF-8, marked UTF-16 or Windows-1252. It has no byte-order
 * mark, and has LF for Unicode's own line ends.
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

/** The encoding of a file, as `TextDecoder` names it. On a short file chardet cannot tell older encodings apart. */
export function encodingOf(bytes: Uint8Array): string {
  // ASCII says nothing about the encoding, so the sample begins after it.
  let from = 0;
  while (from < bytes.length && (bytes[from] as number) < 0x80) from++;
  const matches = analyse(bytes.subarray(from, from + SAMPLE_BYTES));
  const match = matches.find(({ name, confidence }) => /^(ASCII|UTF-8|UTF-16)/.test(name) && confidence > NO_EVIDENCE);
  return match?.name.replace('ASCII', 'UTF-8') ?? 'windows-1252';
}

function decodeBytes(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
}
