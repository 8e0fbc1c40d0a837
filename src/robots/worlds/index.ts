import { decodeText } from '../../text/decode.ts';
import { insideFence } from '../../text/fence.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { didYouMean, nearestWord } from '../../text/suggest.ts';
import { plainDashes, plainSpaces } from '../../text/typography.ts';
import type { WorldDraft } from '../world/draft.ts';
import type { Goal } from '../world/goal.ts';
import { MAX_WORLD_BYTES, requireSize } from '../world/limits.ts';
import type { World } from '../world/world.ts';
import { addExpectations, EXPECT_LINE, splitOffExpectations } from './expectations.ts';
import { linesOf } from './fields.ts';
import { readKlm, writeKlm } from './klm.ts';
import { readKwld, writeKwld } from './kwld.ts';
import { readRobotSimWorld, writeRobotSimWorld } from './robotsim.ts';
import { readStanford, writeStanford } from './stanford.ts';
import { readWld, writeWld } from './wld.ts';

type Reader = (text: string) => WorldDraft;

/**
 * Each format with a line that only it has. Any line will do, so that a typo in the first line still gets its own
 * error.
 */
const FORMATS: readonly (readonly [RegExp, Reader])[] = [
  [/^\s*\{\s*["“”][^"“”\n]*["“”]\s*:/, readKlm],
  [/^[ \t]*dimension[ \t]*:/im, readStanford],
  [/^[ \t]*(karelworld\b|(streets|avenues|eastwestwalls|northsouthwalls)[ \t]+\d)/im, readKwld],
  [/^[ \t]*(dimension|karel|beeperbag|beeper|wall)[ \t]*[:(]/im, readStanford],
  [/^[ \t]*(world|robot|wall)[ \t]+\d/im, readWld],
  [/^[ \t]*beepers[ \t]+\d/im, readKwld],
  [/^(\s*(#|\/\/).*[\r\n]){0,100}\s*-?[\d.]+[ \t,;]+-?[\d.]/, readRobotSimWorld],
  [
    /^[ \t]*(-?\d+\.5[ \t,;]+){2}[vh]\b|^[ \t]*(\w+[ \t,;]+){1,2}(north|east|south|west)[ \t,;]+\d+[ \t]*$/im,
    readRobotSimWorld,
  ],
  [/^[ \t{]*["“”]?(dimensions|width)["“”]?[ \t]*:[ \t]*[{\d]/m, readKlm],
];

const EXTENSIONS = new Map<Reader | undefined, string>([
  [readKlm, '.klm'],
  [readKwld, '.kwld'],
  [readWld, '.wld'],
]);

/** A file's format shows in its first lines. */
const SAMPLE_LENGTH = 16_384;

/** What a world's first line begins with, in the formats where that is a word. */
const OPENINGS = ['KarelWorld', 'Dimension', 'World'];

function tidy(input: string | Uint8Array): string {
  requireSize('world', input, MAX_WORLD_BYTES);
  return plainDashes(plainSpaces(insideFence(decodeText(input)))).replaceAll('\u00a0', ' ');
}

/**
 * Whether a file has the marks of a world or a goal, as opposed to a program.
 * @throws InputError if it is too large to be either, or is rich text.
 */
export function looksLikeWorld(input: string | Uint8Array): boolean {
  const text = tidy(input);
  if (/beginning-of-/i.test(text)) return false;
  const isMisspelled = /^\s*[a-z]+[ \t:(]+\d/i.test(text) && nearestWord(firstWordOf(text), OPENINGS) !== undefined;
  return isMisspelled || text.search(EXPECT_LINE) >= 0 || FORMATS.some(([mark]) => mark.test(text));
}

/**
 * Reads a world in any of the formats, which it tells apart by content. What a goal adds to it is passed over.
 * @throws InputError
 */
export function readWorld(input: string | Uint8Array): { world: World; notes: readonly Problem[] } {
  const { goal, notes } = readGoal(input);
  if (goal.world === undefined) throw new InputError('This file has only a goal, and no world.');
  return { world: goal.world, notes };
}

/**
 * Reads a world, what is expected of a run besides, or both.
 * @throws InputError
 */
export function readGoal(input: string | Uint8Array): { goal: Goal; notes: readonly Problem[] } {
  const { rest, expected } = splitOffExpectations(tidy(input));
  const asksForMore = expected.facing !== undefined || expected.output !== undefined;
  if (asksForMore && linesOf(rest).next().done) return { goal: expected, notes: [] };
  const read = readerFor(rest);
  if (read === undefined) throw new InputError(rest.trim() === '' ? 'The world file is empty.' : [notAWorld(rest)]);
  const draft = read(rest);
  return { goal: { ...expected, world: draft.finish() }, notes: draft.notes };
}

function readerFor(text: string): Reader | undefined {
  return FORMATS.find(([mark]) => mark.test(text))?.[1];
}

/** The ending for the name of a file that holds this world or goal. */
export function worldExtension(text: string): string {
  return EXTENSIONS.get(readerFor(tidy(text.slice(0, SAMPLE_LENGTH)).replace(EXPECT_LINE, ''))) ?? '.w';
}

function notAWorld(text: string): Problem {
  const starts = '"0 0 east 8", "KarelWorld", "Dimension: (8, 8)" or "World 8 8"';
  const hint = didYouMean(firstWordOf(text), OPENINGS);
  const message = `This is not a robot's world. Expected JSON, or a first line like ${starts}.${hint}`;
  return linesOf(text).next().value?.problem(message) ?? { message, line: 1 };
}

function firstWordOf(text: string): string {
  return /^\s*([a-z]*)/i.exec(text)?.[1] ?? '';
}

/**
 * The world in the format of the file that it was read from, which had this `extension`, or else in the best-known one
 * that holds all of it. With something `expected`, that is a goal's file.
 * @throws InputError if the file would be too large to read back.
 */
export function writeWorld(world: World, expected: Omit<Goal, 'world'> = {}, extension = '.w'): string {
  const text = addExpectations(writeAs(world, extension) ?? writeKlm(world), expected);
  requireSize('world', text, MAX_WORLD_BYTES);
  return text;
}

function writeAs(world: World, extension: string): string | undefined {
  if (extension === '.wld') return writeWld(world);
  if (extension === '.kwld') return writeKwld(world);
  // Only our own .klm files count from 0, so no other tool needs those to stay .klm.
  return writeRobotSimWorld(world) ?? (extension === '.klm' ? undefined : writeStanford(world));
}
