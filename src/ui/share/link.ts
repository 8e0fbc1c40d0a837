import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { checksumOf } from '../documents/checksum.ts';
import { LATER_VERSION } from '../documents/schema.ts';

/** Of links and saved pages. */
export const SNAPSHOT_VERSION = 3;
const EMBED = '#embed.';
/** In characters. Longer addresses get cut by mail programs and course sites. */
export const LONGEST_FRAGMENT = 16_000;
/** Without kelp, the largest maze takes less than half of this. */
const MOST_INFLATED_BYTES = 4_000_000;
/** Deflate shrinks a thousandfold at best, so one piece cannot overshoot the limit by much. */
const INFLATE_PIECE = 512;
const DEFLATE_PIECE = 32_768;
/** In bytes. Compressing more than this thoroughly would hold up the page. */
const THOROUGH_UP_TO = 100_000;

/** `#v3.CHECKSUM.DATA`, where the data is JSON, deflated, in base64url. Undefined if that would be too long. */
export function writeFragment(content: unknown): string | undefined {
  const json = strToU8(JSON.stringify(content));
  if (json.length > MOST_INFLATED_BYTES) return undefined;
  const level = json.length > THOROUGH_UP_TO ? 1 : 6;
  const deflated = streamed(json, DEFLATE_PIECE, LONGEST_FRAGMENT, (take) => new Deflate({ level }, take));
  if (deflated === undefined) return undefined;
  const data = btoa(strFromU8(deflated, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fragment = `#v${SNAPSHOT_VERSION}.${checksumOf(json)}.${data}`;
  return fragment.length <= LONGEST_FRAGMENT ? fragment : undefined;
}

export function asEmbed(fragment: string): string {
  return fragment.replace('#', EMBED);
}

export function isEmbed(fragment: string): boolean {
  return fragment.startsWith(EMBED);
}

export function withoutEmbed(fragment: string): string {
  return fragment.replace(EMBED, '#');
}

/** @throws InputError if the link is damaged, holds too much, or comes from a later release. */
export function readFragment(fragment: string): unknown {
  // What follows the data is ignored, since a link at the end of a sentence often takes the period along.
  const [, version, checksum, data = ''] = /^#v(\d+)\.(?:(\w+)\.([\w-]*))?/.exec(withoutEmbed(fragment)) ?? [];
  if (Number(version) > SNAPSHOT_VERSION) throw new InputError(LATER_VERSION);
  try {
    const deflated = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = streamed(deflated, INFLATE_PIECE, MOST_INFLATED_BYTES, (take) => new Inflate(take));
    if (json === undefined) {
      throw new InputError(`It unpacks to more than the limit of ${formatNumber(MOST_INFLATED_BYTES)} bytes.`);
    }
    if (checksumOf(json) === checksum) return JSON.parse(strFromU8(json));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError('It is damaged or incomplete. Ask for the whole link again.');
}

/** Feeds a stream piece by piece, and gives up as soon as more than `most` bytes have come out. */
function streamed(
  input: Uint8Array,
  piece: number,
  most: number,
  open: (take: (chunk: Uint8Array) => void) => Deflate | Inflate,
): Uint8Array | undefined {
  const output = new Uint8Array(most);
  let length = 0;
  const stream = open((chunk) => {
    if (length + chunk.length <= most) output.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < input.length && length <= most; at += piece) {
    stream.push(input.subarray(at, at + piece), at + piece >= input.length);
  }
  return length <= most ? output.subarray(0, length) : undefined;
}
