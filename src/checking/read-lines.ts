import type { State } from '../replay/state.ts';
import { Skipped } from './skipped.ts';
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
const TICK =
  /^(\( ?)?(-?\d{1,20})( ?[,;] ?| )(-?\d{1,20})(?: ?\))?(?:[ ,;:-]*[[(]?(?:State::)?([a-z_]+)[\])]?)?[ ,;:]*(?:#.*)?$/i;
/** The game's prompt ends no line, so in redirected output a tick can follow it. */
const PROMPT = /^command \([^)]*\):/i;

const COMMENT = /^\s*(#|$)/;

interface StyledEntry {
  readonly entry: Entry;
  /** How the line is written. One `cout` writes all its lines alike. */
  readonly style: string;
}

/** Every line that is a tick; and if those are not all written alike, a second reading with only the usual ones. */
export function readLines(lines: Iterable<SourceLine>): [all: Recording, usual?: Recording] {
  const counts = new Map<string, number>();
  const all = recordingOf(lines, ({ entry, style }) => {
    counts.set(style, (counts.get(style) ?? 0) + 1);
    return entry;
  });
  if (counts.size < 2) return [all];
  // Debug prints can outnumber the ticks, but they have no state.
  const weight = (style: string): number => (counts.get(style) ?? 0) * (style.endsWith('state') ? 5 : 1);
  const [usualStyle] = [...counts.keys()].sort((a, b) => weight(b) - weight(a));
  // Both readings share their entries, which halves the memory.
  let next = 0;
  const usual = recordingOf(lines, ({ style }) => {
    const entry = all.entries[next++];
    return style === usualStyle || entry?.state !== undefined ? entry : undefined;
  });
  return [all, usual];
}

function entryOf({ text, line }: SourceLine): StyledEntry | undefined {
  // A spreadsheet may have put the fields in quotes.
  const match = TICK.exec(text.replace(PROMPT, '').replaceAll('"', '').replace(/\s+/g, ' ').trim());
  if (match === null) return undefined;
  const [, bracket = '', x, separator, y, word] = match;
  const state = word === undefined ? undefined : STATE_NAMES.get(word.toUpperCase().replaceAll('_', ''));
  if (word !== undefined && state === undefined) return undefined;
  return { entry: { x: Number(x), y: Number(y), line, state }, style: `${bracket}${separator}${state ? 'state' : ''}` };
}

/** `choose` gives the entry for a line that reads as a tick, or undefined to skip it. */
function recordingOf(lines: Iterable<SourceLine>, choose: (found: StyledEntry) => Entry | undefined): Recording {
  const entries: Entry[] = [];
  const skipped = new Skipped();
  for (const line of lines) {
    if (COMMENT.test(line.text)) continue;
    const found = entryOf(line);
    const entry = found && choose(found);
    if (entry === undefined) skipped.add(line);
    else {
      entries.push(entry);
      skipped.passTick();
    }
  }
  return { form: 'lines', entries, crash: skipped.crash, notes: skipped.notes() };
}
