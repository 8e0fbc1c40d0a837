import { apply, type Call, READERS, type Subject } from '../exercises/structure/contract.ts';
import { ModelRun } from '../exercises/structure/model-run.ts';
import { OUR_METHODS, type OurRole } from '../exercises/structure/our-methods.ts';
import { RunError } from '../languages/run-error.ts';
import type { ValueOf } from './items.ts';

export interface JsSubject extends Subject {
  create(): object;
}

export interface Failure {
  readonly subject: JsSubject;
  /** The last one went wrong. */
  readonly calls: readonly Call[];
  readonly values: ValueOf;
  readonly outcome: { readonly returned: unknown } | { readonly threw: unknown };
}

/** Makes the calls on new instances, up to the first that goes wrong. */
export function runCalls(subject: JsSubject, calls: readonly Call[], values: ValueOf): Failure | undefined {
  const instances: object[] = [];
  const itemOf = new Map<unknown, number>();
  let outcome: Failure['outcome'] = { returned: undefined };

  const invoke = (call: Call): unknown => {
    const which = call.onOther ? 1 : 0;
    if (call.action === 'create') instances[which] = subject.create();
    if (call.action === 'create' || call.action === 'destroy') return undefined;
    const { name } = OUR_METHODS[call.action as OurRole];
    const method: unknown = Reflect.get(instances[which] as object, name);
    if (typeof method !== 'function') throw new TypeError(`there is no method ${name}`);
    if (call.item !== undefined) itemOf.set(values(call.item), call.item);
    return method.apply(instances[which], argumentsOf(call, values));
  };
  const perform = (call: Call): unknown => {
    try {
      outcome = { returned: invoke(call) };
    } catch (threw) {
      outcome = { threw };
      throw new RunError('exception', 'The call threw.', []);
    }
    return returnsItem(call) ? itemOf.get(outcome.returned) : outcome.returned;
  };
  const run = new ModelRun(subject, { perform });
  const readers = READERS.filter((role) => subject.methods[role]);
  return run.run(calls, readers) && { subject, calls: run.made, values, outcome };
}

export const returnsItem = ({ action }: Call): boolean => OUR_METHODS[action as OurRole]?.returns === 'item';

export function argumentsOf({ action, index, item = 0 }: Call, values: ValueOf): unknown[] {
  return OUR_METHODS[action as OurRole]?.takes.map((kind) => (kind === 'item' ? values(item) : index)) ?? [];
}

/** What an instance must hold after its calls, from the front or the top. */
export function itemsAfter(calls: readonly Call[], subject: Subject): number[] {
  const items: number[] = [];
  for (const call of calls) apply(call, items, subject);
  return items;
}
