import type { Call } from '../../playground/call.ts';
import { KINDS, type Kind } from '../../playground/methods.ts';
import { Playground } from '../../playground/playground.ts';
import { damaged, listOf, recordOf, textOf, wholeNumberOf } from '../saved/fields.ts';
import { versionedRecordOf } from '../saved/version.ts';

const VERSION = 1;

/** The structure on show, and each structure's own log. */
export interface Playgrounds {
  readonly kind: Kind;
  readonly each: Readonly<Record<Kind, Playground>>;
}

export function playgroundsOf(kind: Kind, create: (kind: Kind) => Playground): Playgrounds {
  return { kind, each: { List: create('List'), Stack: create('Stack'), Queue: create('Queue') } };
}

export function savePlaygrounds({ kind, each }: Playgrounds): unknown {
  const logs = KINDS.map((name) => [name, { calls: each[name].calls, tick: each[name].tick }]);
  return { version: VERSION, kind, logs: Object.fromEntries(logs) };
}

/** @throws InputError if the data is damaged, or from a later release. */
export function readPlaygrounds(saved: unknown): Playgrounds {
  const fields = versionedRecordOf(saved, 'playground', VERSION);
  const kind = KINDS.find((each) => each === fields.kind);
  if (kind === undefined) throw damaged('structure’s name');
  return playgroundsOf(kind, (name) => {
    const { calls, tick } = recordOf(recordOf(fields.logs, 'log of calls')[name], `${name}’s log`);
    return new Playground(name, listOf(calls, `${name}’s log`).map(callOf), wholeNumberOf(tick, 'tick'));
  });
}

function callOf(saved: unknown): Call {
  const [name, ...typed] = listOf(saved, 'call');
  return [textOf(name, 'method’s name'), ...typed.map((text) => textOf(text, 'argument'))];
}
