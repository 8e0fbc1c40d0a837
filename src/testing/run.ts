import { ANYTHING, type TestCall, THROWS } from './contract.ts';

export type Result = { readonly returned: unknown } | { readonly threw: unknown };

export interface CallFailure {
  /** The last of these went wrong. There are none if `create` itself threw. */
  readonly calls: readonly TestCall[];
  readonly expected: unknown;
  readonly result: Result;
}

/** Makes the calls on new instances, up to the first that goes wrong. */
export type CallRun = (calls: readonly TestCall[]) => CallFailure | undefined;

interface Subject {
  readonly instance: Record<string, unknown>;
  readonly items: unknown[];
}

export function runnerFor(create: () => object): CallRun {
  const subject = (): Subject => ({ instance: create() as Subject['instance'], items: [] });
  return (calls) => {
    let first: Subject;
    let other: Subject;
    try {
      first = subject();
      other = calls.some(({ isOnOther }) => isOnOther) ? subject() : first;
    } catch (threw) {
      return { calls: [], expected: ANYTHING, result: { threw } };
    }
    for (const [position, call] of calls.entries()) {
      const { instance, items } = call.isOnOther ? other : first;
      const expected = call.method.model(items, call);
      const result = attempt(instance, call);
      if (result !== undefined && !meets(result, expected)) {
        return { calls: calls.slice(0, position + 1), expected, result };
      }
    }
    return undefined;
  };
}

export function argumentsOf(call: TestCall): unknown[] {
  return call.method.takes.map((parameter) => call[parameter]);
}

/** Undefined if the method is optional and absent. */
function attempt(instance: Subject['instance'], call: TestCall): Result | undefined {
  const { name, isOptional } = call.method;
  try {
    const method = instance[name];
    if (typeof method === 'function') return { returned: method.apply(instance, argumentsOf(call)) };
    return isOptional ? undefined : { threw: new TypeError(`there is no method ${name}`) };
  } catch (threw) {
    return { threw };
  }
}

function meets(result: Result, expected: unknown): boolean {
  if ('threw' in result) return expected === THROWS;
  return expected === ANYTHING || result.returned === expected;
}
