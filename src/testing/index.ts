import { type Contract, LIST, STACK } from './contract.ts';
import { describeFailure } from './report.ts';
import { runnerFor } from './run.ts';
import { findFailure } from './search.ts';

/** The methods of the course's list. */
export interface CourseList {
  isEmpty(): boolean;
  getSize(): number;
  addToFront(item: unknown): unknown;
  addToRear(item: unknown): unknown;
  addItem(index: number, item: unknown): unknown;
  getFront(): unknown;
  getRear(): unknown;
  getItem(index: number): unknown;
  findItem(item: unknown): number;
  deleteFront(): boolean;
  deleteRear(): boolean;
  deleteItem(index: number): boolean;
}

/** The methods of the course's stack. */
export interface CourseStack {
  isEmpty(): boolean;
  getSize?(): number;
  push(item: unknown): unknown;
  pop(): unknown;
  peek(): unknown;
}

/**
 * Tests a list, the same way on every run. `create` must return a new, empty one each time.
 * @throws Error with the shortest sequence of calls that shows a fault, and what was expected.
 */
export function checkList(create: () => CourseList): void {
  check(LIST, create);
}

/**
 * Tests a stack, the same way on every run. `create` must return a new, empty one each time.
 * @throws Error with the shortest sequence of calls that shows a fault, and what was expected.
 */
export function checkStack(create: () => CourseStack): void {
  check(STACK, create);
}

function check(contract: Contract, create: () => object): void {
  const failure = findFailure(contract, runnerFor(create));
  if (failure === undefined) return;
  // As the cause, the implementation's own error keeps the stack trace that points at the faulty line.
  throw new Error(describeFailure(contract, failure), 'threw' in failure.result ? { cause: failure.result.threw } : {});
}
