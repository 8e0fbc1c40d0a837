import { formatPoint, type Point } from '../../../grid/point.ts';
import type { RelatedPlace } from '../../../languages/run-error.ts';
import type { Place } from '../../../languages/source.ts';
import type { Container } from './containers.ts';
import type { Event } from './events.ts';

/** Why a run went wrong. It says only what the log shows, and then the rule that this breaks. */
export interface Cause {
  readonly place: Place | undefined;
  /** The event of that line. */
  readonly event: Event | undefined;
  /** A cell that should have been pushed in a tick, and was not. */
  readonly missed?: { readonly tick: number; readonly cell: Point };
  /** Where a statement seems to be missing. */
  readonly related?: RelatedPlace;
  readonly cause: string;
}

type Mention = string | number | Event | Container | Point | undefined;

/** A template in which an event stands for its line, a container for its name, and a point for `(x,y)`. */
export function say(texts: TemplateStringsArray, ...mentions: Mention[]): string {
  const words = mentions.map((mention) => {
    if (typeof mention !== 'object') return mention ?? '';
    if ('tick' in mention) return mention.place ? `line ${mention.place.line}` : 'update()';
    return 'name' in mention ? mention.name : formatPoint(mention);
  });
  return String.raw(texts, ...words);
}

/** Points at the event's line. Each piece is one or more sentences. */
export function causeAt(event: Event | undefined, ...pieces: string[]): Cause {
  const sentences = pieces
    .filter(Boolean)
    .map((piece) => piece.replace(/^(line|push|add)/, (word) => word.charAt(0).toUpperCase() + word.slice(1)));
  return { place: event?.place, event, cause: sentences.join(' ') };
}

/** Where Nemo went on to a cell, which is when it belongs on his way back. */
export function whereVisited(pop: Event | undefined): RelatedPlace | undefined {
  return pop?.place && { place: pop.place, label: say`where ${pop.cell} was taken from ${pop.container}` };
}

/** A cell is pushed on a stack, and added to a queue. */
export function wordsFor({ structure }: Container): Record<'push' | 'pushes' | 'pushed' | 'on', string> {
  return structure === 'stack'
    ? { push: 'push', pushes: 'pushes', pushed: 'pushed', on: 'on' }
    : { push: 'add', pushes: 'adds', pushed: 'added', on: 'to' };
}

/** As in `line 87 pops m_btStack twice`. */
export function describePops(pops: readonly Event[]): string {
  const lines = [...new Set(pops.map(({ place }) => place?.line))];
  const who = lines.length === 1 ? `line ${lines[0]} pops` : `lines ${lines.join(' and ')} pop`;
  const times = pops.length === 2 ? ' twice' : ` ${pops.length} times`;
  return say`${who} ${pops[0]?.container}${pops.length > 1 ? times : ''}`;
}
