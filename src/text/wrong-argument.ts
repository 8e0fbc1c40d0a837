import { quote } from './plain.ts';
import { InputError } from './problem.ts';

/** For callers of the library who have no type checker. `what` is as in `The maze`, and `wanted` says what to pass. */
export function wrongArgument(what: string, given: unknown, wanted: string): InputError {
  return new InputError(`${what} cannot be ${describe(given)}. Pass ${wanted}.`);
}

/** @throws InputError unless it can be options. A number passes, since `map` hands one to its callback. */
export function requireOptions(given: unknown, example: string): void {
  const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
  if (!isObject && typeof given !== 'number') throw wrongArgument('The options', given, `an object, as in ${example}`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${quote(value, 20)}`;
  if (typeof value === 'number') return `the number ${value}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  const kind = value.constructor?.name ?? 'Object';
  return kind === 'Object' ? `an object { ${Object.keys(value).slice(0, 5).join(', ')} }` : `an instance of ${kind}`;
}
