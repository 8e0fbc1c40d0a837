import { findFailure } from './find-failure.ts';
import { describeFailure } from './report.ts';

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
 * @throws Error with a short sequence of calls that shows a fault, and what was expected.
 */
export function checkList(create: () => CourseList): void {
  check('list', create);
}

/**
 * Tests a stack, the same way on every run. `create` must return a new, empty one each time.
 * @throws Error with a short sequence of calls that shows a fault, and what was expected.
 */
export function checkStack(create: () => CourseStack): void {
  check('stack', create);
}

function check(structure: 'list' | 'stack', create: () => object): void {
  const failure = findFailure(structure, create);
  if (failure === undefined) return;
  // As the cause, the implementation's own error keeps the stack trace that points at the faulty line.
  throw new Error(describeFailure(failure), 'threw' in failure.outcome ? { cause: failure.outcome.threw } : {});
}
