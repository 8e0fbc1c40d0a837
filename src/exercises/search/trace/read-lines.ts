import { countOf, quote, someOf } from '../../../text/plain.ts';
import type { Problem } from '../../../text/problem.ts';
import { type Entry, type Reading, type SourceLine, samePoint } from '../judge/trace.ts';
import { SkippedLines } from './skipped-lines.ts';
import { type TickLine, type TickReader, tableReaderFor, tickReaderFor } from './tick-line.ts';

const COMMENT = /^\s*(#|\/\/|$)/;
const STATE_THEN_TEXT = /^(FREEDOM|STUCK) ?\p{L}/iu;
/** Enough lines to tell how a file is laid out. */
const SAMPLE_LINES = 200;
/** A header has no more above it than a title or the like. */
const LAST_HEADER_LINE = 5;

/**
 * The first reading takes every line that is written like a tick. If some may be debug prints, others follow: without
 * the lines whose state is unknown, and with only the lines in one of the commonest styles.
 */
export function readTickLines(lines: Iterable<SourceLine>, mazeWidth: number): Reading[] {
  const layout = layoutOf(lines, mazeWidth);
  const styles = new Map<string, { count: number; example: TickLine }>();
  const all = recordingOf(lines, layout, (tick) => {
    const style = styles.get(tick.style) ?? { count: 0, example: tick };
    style.count++;
    styles.set(tick.style, style);
    return true;
  });
  if (styles.size < 2) return [all];

  // Debug prints can outnumber the ticks, but they have no state.
  const ranked = [...styles.values()]
    .map(({ count, example }) => ({ example, weight: count * (example.state ? 5 : 1) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ example }) => example);
  const isKnown = ({ state, label }: TickLine): boolean => state !== undefined || label === undefined;
  const inStyleOf = (usual: TickLine) => (tick: TickLine) => tick.style === usual.style || tick.state !== undefined;
  const filters = [isKnown, ...ranked.slice(0, 3).map(inStyleOf)];
  // Filters that keep the same styles give the same reading.
  const distinct = new Map(filters.map((keeps) => [ranked.map(keeps).join(), keeps]));
  const others = [...distinct.values()].filter((keeps) => ranked.some(keeps) && !ranked.every(keeps));
  return [all, ...others.map((keeps) => recordingOf(lines, layout, keeps))];
}

interface LineLayout {
  readonly read: TickReader;
  readonly headerLine?: number;
}

function layoutOf(lines: Iterable<SourceLine>, mazeWidth: number): LineLayout {
  const sample: SourceLine[] = [];
  for (const line of lines) if (!COMMENT.test(line.text) && sample.push(line) === SAMPLE_LINES) break;
  const texts = sample.map(({ text }) => text);
  for (const { text, line } of sample.slice(0, LAST_HEADER_LINE)) {
    const readRow = tableReaderFor(text);
    if (readRow && texts.some(readRow)) return { read: readRow, headerLine: line };
  }
  return { read: tickReaderFor(texts, mazeWidth) };
}

function recordingOf(lines: Iterable<SourceLine>, layout: LineLayout, keeps: (tick: TickLine) => boolean): Reading {
  const entries: Entry[] = [];
  const skipped = new SkippedLines();
  for (const source of lines) {
    const { text, line } = source;
    if (COMMENT.test(text) || line === layout.headerLine) continue;
    const tick = layout.read(skipped.afterPrompt(text));
    if (tick === undefined || !keeps(tick)) skipped.add(source);
    else {
      entries.push({ x: tick.x, y: tick.y, line, state: tick.state, label: tick.label });
      skipped.passTick();
      // Without a line end after the tick, a crash message lands on its line.
      if (!tick.state && STATE_THEN_TEXT.test(tick.label ?? '')) skipped.add(source);
    }
  }
  const notes = describeLabels(entries);
  settleLastNumber(entries);
  return skipped.conclude('lines', entries, notes);
}

/**
 * Editions number the states differently. Still, a run cannot have ended in the state in which it made its first move.
 * More than two numbers on the way are no states, but perhaps the size of a stack.
 */
function settleLastNumber(entries: Entry[]): void {
  const last = entries.at(-1);
  if (last?.label === undefined || !/^\d$/.test(last.label)) return;
  const onTheWay = new Set<string | undefined>();
  for (let i = 1; i < entries.length; i++) {
    if (!samePoint(entries[i - 1], entries[i])) onTheWay.add(entries[i - 1]?.label);
  }
  const [searching] = onTheWay;
  if (onTheWay.size <= 2 && last.label === searching) entries[entries.length - 1] = { ...last, state: 'LOOKING' };
}

function describeLabels(entries: readonly Entry[]): Problem[] {
  const labeled = entries.filter(({ label }) => label !== undefined);
  const describe = (group: readonly Entry[], word: (entry: Entry) => string, sentence: string): Problem[] => {
    if (group[0] === undefined) return [];
    const words = someOf([...new Set(group.slice(0, 10_000).map(word))]);
    return [{ line: group[0].line, message: sentence.replace('…', () => words) }];
  };
  const [loose, unknown] = [labeled.filter(({ state }) => state), labeled.filter(({ state }) => !state)];
  const counted = countOf(unknown.length, 'line as a tick', 'lines as ticks');
  return [
    ...describe(loose, ({ label = '', state }) => `${quote(label)} as ${state}`, 'Read ….'),
    ...describe(unknown, ({ label = '' }) => quote(label), `Counted ${counted} with an unknown state: ….`),
  ];
}
