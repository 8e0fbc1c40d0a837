import * as v from 'valibot';
import { showCall } from '../../playground/call.ts';
import { KINDS, type Kind } from '../../playground/methods.ts';
import { Playground } from '../../playground/playground.ts';
import { DEMONSTRATIONS } from '../../playground/scripts.ts';
import type { DocumentData, DocumentKind } from '../documents/document.ts';
import { isSameJson } from '../documents/same-json.ts';
import { NAME, UNCHECKED, versionUpTo, WHOLE_NUMBER } from '../documents/schema.ts';
import { download } from '../files.ts';

const VERSION = 1;

/** The structure on screen, and each structure's own log. */
export interface Playgrounds {
  readonly kind: Kind;
  readonly each: Readonly<Record<Kind, Playground>>;
}

const LOG = v.array(v.tupleWithRest([v.string()], v.string()));
const CALLS = v.pipe(
  v.object({
    name: NAME,
    content: v.object({ version: versionUpTo(VERSION), calls: v.object(byKind(() => LOG)) }),
    view: v.object({ kind: v.picklist(KINDS), ticks: v.object(byKind(() => WHOLE_NUMBER)), speed: UNCHECKED }),
  }),
  v.transform(({ name, content: { calls }, view: { kind, ticks, speed } }) => {
    return { name, speed, kind, each: byKind((each) => new Playground(each, calls[each], ticks[each])) };
  }),
);

export type CallsDocument = v.InferOutput<typeof CALLS>;

export const CALLS_KIND: DocumentKind<CallsDocument> = {
  id: 'calls',
  label: 'List of calls',
  tabs: ['structures'],
  schema: CALLS,
  thumbnail({ each }) {
    const own = KINDS.filter((kind) => !isSameJson(each[kind].calls, DEMONSTRATIONS[kind]));
    return { lines: own.flatMap((kind) => each[kind].calls.map(showCall).reverse()) };
  },
  download({ name, each }) {
    const lines = (kind: Kind): string =>
      each[kind].calls.map((call) => `${kind.toLowerCase()}.${showCall(call)}\n`).join('');
    download(name.replace(/(\.txt)?$/, '.txt'), KINDS.map(lines).join('\n'));
  },
};

export function writeCalls({ kind, each }: Playgrounds, speed: string): Omit<DocumentData, 'name'> {
  return {
    content: { version: VERSION, calls: byKind((name) => each[name].calls) },
    view: { kind, ticks: byKind((name) => each[name].tick), speed },
  };
}

export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return { List: make('List'), Stack: make('Stack'), Queue: make('Queue') };
}
