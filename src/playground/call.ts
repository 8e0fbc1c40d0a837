import { quote } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { type Kind, METHODS, type Method } from './methods.ts';
import { readValue, showValue } from './value.ts';

export const LONGEST_ARGUMENT = 60;

/** A method's name, and then its arguments as they were typed. */
export type Call = readonly [method: string, ...typed: string[]];

/** @throws InputError if the structure has no such method, or the arguments do not suit it. */
export function methodOf(kind: Kind, [name, ...typed]: Call): Method {
  if (!Object.hasOwn(METHODS[kind], name)) throw new InputError(`${kind} has no method called ${quote(name)}.`);
  const method = METHODS[kind][name] as Method;
  if (typed.length !== method.parameters.length) {
    throw new InputError(`The call must have the form ${name}(${method.parameters.join(', ')}).`);
  }
  if (typed.some((text) => text.length > LONGEST_ARGUMENT)) {
    throw new InputError(`An argument of ${name} is longer than the limit of ${LONGEST_ARGUMENT} characters.`);
  }
  return method;
}

/** As in `addItem(1, "kelp")`. */
export function showCall([name, ...typed]: Call): string {
  return `${name}(${typed.map((text) => showValue(readValue(text))).join(', ')})`;
}
