import type { State } from '../state.ts';
import { findCrash, notesOnSkipped } from './skipped.ts';
import type { Entry, Recording, SourceLine } from './trace.ts';

/** What the editions of the course call each state. */
const STATE_NAMES: ReadonlyMap<string, State> = new Map([
  ['LOOKING', 'LOOKING'],
  ['LOOK', 'LOOKING'],
  ['BACKTRACK', 'BACKTRACK'],
  ['BACKTRACKING', 'BACKTRACK'],
  ['STUCK', 'STUCK'],
  ['NOEXIT', 'STUCK'],
  ['FREEDOM', 'FREEDOM'],
  ['EXIT', 'FREEDOM'],
  ['FOUNDEXIT', 'FREEDOM'],
]);

/** A whole line must fit, so that a debug print such as `pushed (1,2)` is no tick. */
const TICK = /^(\( ?)?(-?\d{1,20})( ?[,;] ?| )(-?\d{1,20})(?: ?\))?[ ,;:]*(?:(?:State::)?([a-z]+)[ ,;]*)?(?:#.*)?$/i;
/** The game's prompt ends no line, so in redirected output a tick can follow it. */
const PROMPT = /^command \([^)]*\):/i;

interface StyledEntry extends Entry {
  /** How the line is written. One `cout` writes all its lines alike. */
  readonly style: string;
}

/** Every line that is a tick; and if those are not all written alike, a second reading with only the usual ones. */
export function readLines(lines: readonly SourceLine[]): [all: Recording, usual?: Recording] {
  const entries = lines.flatMap((line) => entryOf(line) ?? []);
  const counts = new Map<string, number>();
  for (const { style } of entries) counts.set(style, (counts.get(style) ?? 0) + 1);
  const all = recordingOf(entries, lines);
  if (counts.size < 2) return [all];
  // Debug prints can outnumber the ticks, but they have no state.
  const weight = (style: string): number => (counts.get(style) ?? 0) * (style.endsWith('state') ? 5 : 1);
  const [usualStyle] = [...counts.keys()].sort((a, b) => weight(b) - weight(a));
  const usual = entries.filter(({ style, state }) => style === usualStyle || state !== undefined);
  return [all, recordingOf(usual, lines)];
}

function entryOf({ text, line }: SourceLine): StyledEntry | undefined {
  // A spreadsheet may have put the fields in quotes.
  const match = TICK.exec(text.replace(PROMPT, '').replaceAll('"', '').replace(/\s+/g, ' ').trim());
  if (match === null) return undefined;
  const [, bracket = '', x, separator, y, word] = match;
  const state = word === undefined ? undefined : STATE_NAMES.get(word.toUpperCase());
  if (word !== undefined && state === undefined) return undefined;
  return { x: Number(x), y: Number(y), line, state, style: `${bracket}${separator}${state ? 'state' : ''}` };
}

function recordingOf(entries: readonly Entry[], lines: readonly SourceLine[]): Recording {
  let next = 0;
  const others = lines.filter(({ line }) => {
    while ((entries[next]?.line ?? line) < line) next++;
    return entries[next]?.line !== line;
  });
  const lastLine = entries.at(-1)?.line ?? 0;
  const crash = findCrash(others.filter(({ line }) => line > lastLine));
  const skipped = others.filter(({ text }) => !/^\s*(#|$)/.test(text));
  return { form: 'lines', entries, crash, notes: notesOnSkipped(skipped, crash) };
}
