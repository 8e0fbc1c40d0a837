import { Inflate } from 'fflate';
import { InputError, tooLarge } from '../../text/problem.ts';
import type { LazyFile } from './lazy-file.ts';
import { readDirectory, type ZipRecord } from './zip-directory.ts';

/** Room for a class whose zips hold their build output. */
const MAX_ZIP_BYTES = 2000 * 2 ** 20;
const [STORED, DEFLATED] = [0, 8];
/** Deflate packs at most 1,032 to 1, so a piece of this size cannot unpack to much. */
const PIECE = 2 ** 14;

/**
 * The files in a zip, with paths that start with `folder`. Nothing is unpacked until it is read.
 * @throws InputError if it is no zip, or is too large.
 */
export async function openZip(zip: LazyFile, folder: string): Promise<LazyFile[]> {
  if (zip.size > MAX_ZIP_BYTES) throw tooLarge('zip', MAX_ZIP_BYTES);
  return readDirectory(await zip.read()).map((record) => ({
    path: folder + record.path,
    size: record.size,
    read: async () => unpack(record),
    obstacle: record.isLink ? 'It is a link.' : undefined,
  }));
}

function unpack({ packed, method, size, checksum, isEncrypted }: ZipRecord): Uint8Array {
  if (isEncrypted) throw new InputError('It needs a password. Make the zip again without one.');
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError('It is packed in an unusual way. Make the zip again with the standard settings.');
  }
  const bytes = method === STORED ? packed : inflate(packed, size);
  if (bytes?.length !== size || crc32(bytes) !== checksum) {
    throw new InputError('It is not what the zip says it is, so the zip is damaged.');
  }
  return bytes;
}

/** Undefined if the data is bad. It stops as soon as there is more than `size`, since a zip can lie. */
function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
    return bytes.subarray(0, length);
  } catch {
    return undefined;
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 0xff] as number);
  return ~crc >>> 0;
}
