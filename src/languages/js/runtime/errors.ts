import { formatNumber, quote } from '../../../text/plain.ts';
import type { CallSite, RunError } from '../../run-error.ts';
import { isLiteral, isPointer } from '../../values.ts';
import type { Site } from '../source/tables.ts';
import type { Address } from './heap.ts';
import type { JsFrame, Machine } from './machine.ts';
import { MAX_MEMORY_BYTES } from './quickjs.ts';

/** Where an exception began. */
export interface Origin {
  readonly frames: readonly JsFrame[];
  readonly calls: readonly CallSite[];
  readonly site: Site;
  /** Whether a `throw` of the student's did it. */
  readonly isOnPurpose: boolean;
}

const OF_NULL = /^cannot (read|set) property (?:'(.*)' )?of (null|undefined)$/;
const BROWSER_NAMES = /^(document|window|fetch|XMLHttpRequest|WebSocket|localStorage|indexedDB|navigator|eval)$/;

export function overflowError(machine: Machine, calls = machine.calls()): RunError {
  const does = `overflows the call stack, with ${formatNumber(calls.length)} calls in progress. Look for a recursive function that never reaches its base case`;
  return machine.error('stack-overflow', does, {}, calls);
}

export const memoryError = (machine: Machine, calls = machine.calls()): RunError =>
  machine.error(
    'memory',
    `needs more than the ${MAX_MEMORY_BYTES / 2 ** 20} MB of memory that a program can use here`,
    {},
    calls,
  );

/** Puts an exception that nothing caught into the student's own names. */
export function uncaughtError(machine: Machine, value: Address, origin: Origin | undefined): RunError {
  const { calls = [], site, isOnPurpose = false } = origin ?? {};
  const { name, message } = readError(machine, value);
  const accident = (does: string): RunError => machine.error('exception', does, { isAccident: true }, [...calls]);
  if (name === 'InternalError') return (/stack/.test(message) ? overflowError : memoryError)(machine, [...calls]);
  if (name === 'AssertionError')
    return machine.error('assert', `fails an assertion: ${quote(message, 120)}`, {}, [...calls]);

  const [, verb, member, nothing] = (!isOnPurpose && OF_NULL.exec(message)) || [];
  if (nothing) {
    const accesses = site?.accesses ?? [];
    const named = accesses.filter((access) => access.name === member);
    const object = theOnly((named.length > 0 ? named : accesses.filter((one) => !one.name)).map((one) => one.object));
    const part = named.length > 0 ? `.${member}` : 'a part';
    const does = object
      ? `${verb}s ${named.length > 0 ? object + part : `${part} of ${object}`}, but ${object} is ${nothing}`
      : `${verb}s ${part} of ${nothing}`;
    const variables = [...machine.globals(), ...(origin?.frames.at(-1)?.variables() ?? [])];
    return machine.error('null', does, { badSlot: variables.findLast((slot) => slot.name === object) }, [...calls]);
  }
  const unknown = name === 'ReferenceError' ? /^'?([^' ]+)'? is not defined/.exec(message)?.[1] : undefined;
  if (unknown && !isOnPurpose) {
    const advice = BROWSER_NAMES.test(unknown)
      ? 'Code that runs here has no page, no network and no eval'
      : 'Check its spelling, and whether an import or a "this." is missing';
    return accident(`uses ${unknown}, which is not defined. ${advice}`);
  }
  if (message === 'not a function' && !isOnPurpose) {
    const methods = site?.accesses.filter(({ use, object }) => use === 'call' && object !== 'console') ?? [];
    const callee = theOnly(methods.map(({ object, name: method = '…' }) => `${object}.${method}`));
    return accident(`calls something that is not a function${callee ? `. Look at ${callee}` : ''}`);
  }
  const text = quote([name, message].filter(Boolean).join(': '), 120);
  if (!isOnPurpose) return accident(`runs into an error: ${text}`);
  return machine.error('exception', `throws an exception that is never caught: ${text}`, {}, [...calls]);
}

function theOnly(texts: readonly string[]): string | undefined {
  const [first = ''] = texts;
  return texts.every((text) => text === first) && /^.{1,60}$/.test(first) ? first : undefined;
}

function readError({ heap, slots }: Machine, value: Address): { name: string; message: string } {
  const inherited = (name: string): string | undefined => {
    for (let object = heap.objectAt(value); object; object = heap.prototypeOf(object)) {
      const address = heap.find(object, name);
      if (address) return String(heap.primitiveAt(address, 1000));
    }
    return undefined;
  };
  const thrown = slots.valueAt(value);
  if (isPointer(thrown))
    return { name: inherited('name') ?? thrown.target.type.name, message: inherited('message') ?? '' };
  return { name: '', message: isLiteral(thrown) ? thrown.text : String(thrown) };
}
