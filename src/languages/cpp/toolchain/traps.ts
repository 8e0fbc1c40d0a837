// No standard says how WebAssembly's traps are worded, or what a full call stack throws. A student must get the same
// verdict from V8 (Node, Chrome), SpiderMonkey (Firefox) and JavaScriptCore (Safari), so all three are known here.

/** Why the engine stopped a program. `stray` is an address outside its memory that it gave to the system. */
export type Trap = 'abort' | 'by-zero' | 'quotient' | 'bad-pointer' | 'overflow' | 'stray';

const TRAPS: readonly (readonly [RegExp, Trap])[] = [
  [/by zero/i, 'by-zero'],
  [/unrepresentable|integer overflow/i, 'quotient'],
  [/unreachable/i, 'abort'],
];

/** Undefined if the error is not of the program's making. */
export function trapOf(error: unknown): Trap | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof WebAssembly.RuntimeError)
    return TRAPS.find(([wording]) => wording.test(error.message))?.[1] ?? 'bad-pointer';
  if (error.name === 'InternalError' && /recursion/.test(error.message)) return 'overflow';
  if (error instanceof RangeError) return /stack/i.test(error.message) ? 'overflow' : 'stray';
  return undefined;
}
