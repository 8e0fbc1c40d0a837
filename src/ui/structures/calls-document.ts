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
    view: v.object({
      kind: v.picklist(KINDS),
      // Before there was a choice, nodes had two links.
      links: v.optional(v.picklist([1, 2]), 2),
      /** How many calls have begun, and how many steps the one on show has left. */
      ticks: v.object(byKind(() => WHOLE_NUMBER)),
      stepsLeft: v.optional(WHOLE_NUMBER, 0),
      speed: UNCHECKED,
    }),
  }),
  v.transform(({ name, content: { calls }, view: { kind, links, ticks, stepsLeft, speed } }) => {
    const open = (each: Kind): Playground =>
      new Playground(each, links, calls[each], ticks[each], each === kind ? stepsLeft : 0);
    return { name, speed, kind, each: byKind(open) };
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
  const { links, stepsLeft } = each[kind];
  return {
    content: { version: VERSION, calls: byKind((name) => each[name].calls) },
    view: { kind, links, ticks: byKind((name) => each[name].made), stepsLeft, speed },
  };
}

export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return { List: make('List'), Stack: make('Stack'), Queue: make('Queue') };
}
