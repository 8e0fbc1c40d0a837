import { showCall } from '../../playground/call.ts';
import { KINDS, type Kind } from '../../playground/methods.ts';
import { DEMONSTRATIONS } from '../../playground/scripts.ts';
import { download } from '../files.ts';
import type { Work, WorkKind } from '../saved/desk.ts';
import { recordOf } from '../saved/fields.ts';
import { isSameJson } from '../saved/same-json.ts';
import { versionedRecordOf } from '../saved/version.ts';
import { type Playgrounds, readPlaygrounds } from './playgrounds.ts';

const VERSION = 1;
const AT_THE_START = { kind: 'List', ticks: byKind(() => 0) };

export const CALLS_WORK: WorkKind = {
  id: 'calls',
  label: 'List of calls',
  tabs: ['structures'],
  thumbnail(content) {
    const { each } = readCalls({ content, view: AT_THE_START });
    const own = KINDS.filter((kind) => !isSameJson(each[kind].calls, DEMONSTRATIONS[kind]));
    return { lines: own.flatMap((kind) => each[kind].calls.map(showCall).reverse()) };
  },
  download({ name, content }) {
    const { each } = readCalls({ content, view: AT_THE_START });
    const lines = (kind: Kind): string =>
      each[kind].calls.map((call) => `${kind.toLowerCase()}.${showCall(call)}\n`).join('');
    download(name.replace(/(\.txt)?$/, '.txt'), KINDS.map(lines).join('\n'));
  },
};

export function writeCalls({ kind, each }: Playgrounds, speed: string): Omit<Work, 'name'> {
  return {
    content: { version: VERSION, calls: byKind((name) => each[name].calls) },
    view: { kind, ticks: byKind((name) => each[name].tick), speed },
  };
}

/** @throws InputError if it is damaged, or from a later release. */
export function readCalls({ content, view }: Omit<Work, 'name'>): Playgrounds {
  const calls = recordOf(versionedRecordOf(content, 'list of calls', VERSION).calls, 'list of calls');
  const { kind, ticks } = recordOf(view, 'view');
  const logs = byKind((name) => ({ calls: calls[name], tick: recordOf(ticks, 'tick')[name] }));
  return readPlaygrounds({ version: 1, kind, logs });
}

function byKind<T>(make: (kind: Kind) => T): Record<string, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)]));
}
