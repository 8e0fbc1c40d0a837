import { formatPoint, type Point } from '../../grid/point.ts';
import type { Place } from '../contract/report.ts';
import type { Act } from './act.ts';
import type { Holder } from './holders.ts';

/** Why a run went wrong. It says only what the log shows, and then the rule that this breaks. */
export interface Cause {
  readonly place: Place | undefined;
  readonly cause: string;
}

type Mention = string | number | Act | Holder | Point | undefined;

/** A template in which an act stands for its line, a holder for its name, and a point for `(x,y)`. */
export function say(texts: TemplateStringsArray, ...mentions: Mention[]): string {
  const words = mentions.map((mention) => {
    if (typeof mention !== 'object') return mention ?? '';
    if ('tick' in mention) return mention.place ? `line ${mention.place.line}` : 'update()';
    return 'name' in mention ? mention.name : formatPoint(mention);
  });
  return String.raw(texts, ...words);
}

/** Points at the act's line. Each piece is one or more sentences. */
export function causeAt(act: Act | undefined, ...pieces: string[]): Cause {
  const sentences = pieces.filter(Boolean).map((piece) => piece.replace(/^line/, 'Line'));
  return { place: act?.place, cause: sentences.join(' ') };
}

/** As in `line 87 pops m_btStack twice`. */
export function describePops(pops: readonly Act[]): string {
  const lines = [...new Set(pops.map(({ place }) => place?.line))];
  const who = lines.length === 1 ? `line ${lines[0]} pops` : `lines ${lines.join(' and ')} pop`;
  const times = pops.length === 2 ? ' twice' : ` ${pops.length} times`;
  return say`${who} ${pops[0]?.holder}${pops.length > 1 ? times : ''}`;
}
