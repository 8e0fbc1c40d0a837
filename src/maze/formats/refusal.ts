import { InputError, type Problem } from '../../text/problem.ts';
import { SymbolError, type SymbolTable } from '../symbols.ts';

/** A longer list would bury the first mistake, which often causes the rest. */
export const MAX_PROBLEMS = 10;

export function notAMaze(reason = 'it does not contain a grid with one symbol for wall and one for floor'): InputError {
  return new InputError(`This is not a maze that Nemo can recognize: ${reason}.`);
}

/** @throws InputError with the first problems in reading order, if there are any. Those with no place come first. */
export function refuseIfAny(problems: readonly Problem[], table?: SymbolTable): void {
  if (problems.length === 0) return;
  // A picture's problems have no place, so each would repeat.
  const first = [...new Map(problems.map((each) => [JSON.stringify(each), each])).values()]
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .slice(0, MAX_PROBLEMS);
  throw table ? new SymbolError(first, table) : new InputError(first);
}
