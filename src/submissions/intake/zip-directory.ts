// fflate's own reader unpacks at once, trusts the sizes and misreads names from Windows, so the directory is read here.
import { InputError } from '../../text/problem.ts';

/** What a zip says about one of its files. */
export interface ZipRecord {
  readonly path: string;
  readonly packed: Uint8Array;
  readonly method: number;
  readonly size: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
  readonly isLink: boolean;
}

const [RECORD, END, END_64_LOCATOR] = [0x02014b50, 0x06054b50, 0x07064b50];
/** In place of a number that is in the record's ZIP64 field. */
const SEE_64 = 0xffffffff;
const UNIX_LINK = 0xa;
/** The upper half of code page 437, in which Windows writes names. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ';

/** @throws InputError if the bytes are not a whole zip. */
export function readDirectory(bytes: Uint8Array): ZipRecord[] {
  try {
    return [...recordsOf(bytes)];
  } catch (error) {
    // Any offset that leads outside the file ends here.
    throw error instanceof RangeError ? new InputError('It is not a zip, or it is damaged or cut short.') : error;
  }
}

function* recordsOf(bytes: Uint8Array): Generator<ZipRecord> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (u32(end) !== END) end--;
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);

  for (let i = 0; i < count; i++) {
    if (u32(at) !== RECORD) throw new RangeError();
    const extras = at + 46 + u16(at + 28);
    let wide = 0;
    const number = (offset: number): number => {
      if (u32(at + offset) !== SEE_64) return u32(at + offset);
      let field = extras;
      while (u16(field) !== 1) field += 4 + u16(field + 2);
      return u64(field + 4 + 8 * wide++);
    };
    const [size, packedSize, header] = [number(24), number(20), number(42)];
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    yield {
      path: decodePath(bytes.subarray(at + 46, extras)),
      packed: bytes.subarray(start, start + packedSize),
      method: u16(at + 10),
      size,
      checksum: u32(at + 16),
      isEncrypted: (u16(at + 8) & 1) === 1,
      isLink: u32(at + 38) >>> 28 === UNIX_LINK,
    };
    at = extras + u16(at + 30) + u16(at + 32);
  }
}

/** macOS writes UTF-8 without saying so, and some tools write `\` or start with `./`. */
function decodePath(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes);
  const fromDos = (byte: number): string => (byte < 128 ? String.fromCharCode(byte) : DOS_LETTERS.charAt(byte - 128));
  const path = utf8.includes('\uFFFD') ? Array.from(bytes, fromDos).join('') : utf8;
  return path
    .replaceAll('\\', '/')
    .replace(/(?<=^|\/)\.{0,2}\//g, '')
    .normalize();
}
