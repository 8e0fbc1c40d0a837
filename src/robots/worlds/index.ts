import { decodeText } from '../../text/decode.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { plainDashes, plainSpaces } from '../../text/typography.ts';
import type { WorldDraft } from '../world/draft.ts';
import { MAX_WORLD_BYTES, requireSize } from '../world/limits.ts';
import type { World } from '../world/world.ts';
import { readKlm, writeKlm } from './klm.ts';
import { readKwld } from './kwld.ts';
import { readRobotSimWorld, writeRobotSimWorld } from './robotsim.ts';
import { readStanford, writeStanford } from './stanford.ts';
import { readWld } from './wld.ts';

/** Each format with a line that only it has. Any line will do, so that a slip in the first still gets its own error. */
const FORMATS: readonly (readonly [RegExp, (text: string) => WorldDraft])[] = [
  [/^\s*\{\s*["“”][^"“”\n]*["“”]\s*:/, (text) => readKlm(text.includes('"') ? text : text.replace(/[“”]/g, '"'))],
  [/^[ \t]*(karelworld\b|(streets|avenues|eastwestwalls|northsouthwalls)[ \t]+\d)/im, readKwld],
  [/^[ \t]*(dimension|karel|beeperbag|beeper|wall)[ \t]*[:(]/im, readStanford],
  [/^[ \t]*(world|robot|wall)[ \t]+\d/im, readWld],
  [/^[ \t]*beepers[ \t]+\d/im, readKwld],
  [/^(\s*(#|\/\/).*[\r\n]){0,100}\s*-?[\d.]+[ \t,;]+-?[\d.]/, readRobotSimWorld],
];

function tidy(input: string | Uint8Array): string {
  requireSize('world', input, MAX_WORLD_BYTES);
  return plainDashes(plainSpaces(decodeText(input))).replaceAll('\u00a0', ' ');
}

/**
 * Whether a file has the marks of a world, as opposed to a program.
 * @throws InputError if it is too large to be either.
 */
export function looksLikeWorld(input: string | Uint8Array): boolean {
  const text = tidy(input);
  return !/beginning-of-/i.test(text) && FORMATS.some(([mark]) => mark.test(text));
}

/**
 * Reads a world in any of the formats, which it tells apart by content.
 * @throws InputError
 */
export function readWorld(input: string | Uint8Array): { world: World; notes: readonly Problem[] } {
  const text = tidy(input);
  const read = FORMATS.find(([mark]) => mark.test(text))?.[1];
  if (read === undefined) {
    const starts = '"0 0 east 8", "KarelWorld", "Dimension: (8, 8)" or "World 8 8"';
    const message = `This is not a robot's world. Expected JSON, or a first line like ${starts}.`;
    throw new InputError(text.trim() === '' ? 'The world file is empty.' : [{ message, line: 1 }]);
  }
  const draft = read(text);
  return { world: draft.finish(), notes: draft.notes };
}

/**
 * The world in the best-known format that holds all of it.
 * @throws InputError if the file would be too large to read back.
 */
export function writeWorld(world: World): { text: string; extension: '.w' | '.klm' } {
  const text = writeClassic(world);
  const file =
    text === undefined ? ({ text: writeKlm(world), extension: '.klm' } as const) : ({ text, extension: '.w' } as const);
  requireSize('world', file.text, MAX_WORLD_BYTES);
  return file;
}

function writeClassic(world: World): string | undefined {
  if (world.isOpen) return undefined;
  if (world.origin === 1) return writeStanford(world);
  const fitsRobotSim = world.width === world.height && world.beepers.size === 0;
  return fitsRobotSim && world.robot?.bag === 0 ? writeRobotSimWorld(world, world.robot) : undefined;
}
