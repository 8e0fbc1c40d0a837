import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import { boardOf } from './board.ts';
import type { RemovalStep } from './lesson.ts';
import type { Choice, Question } from './question.ts';

const WORDS = {
  stack: { first: 'top', add: 'push', remove: 'pop', rule: 'A stack removes the item that was added last' },
  queue: { first: 'front', add: 'enqueue', remove: 'dequeue', rule: 'A queue removes the item that was added first' },
} as const;

/** For each round of calls: which item does its last call remove? Each round goes on from the one before. */
export function removalQuestions({ structure, items, rounds }: RemovalStep): Question[] {
  const { first, add, remove, rule } = WORDS[structure];
  const container = structure === 'stack' ? new Stack<string>() : new Queue<string>();
  /** Returns the item that the call removes, if it removes one. */
  const call = (item: string | null): string[] => {
    const removed = item === null ? [container.peek()] : [];
    if (container instanceof Stack) item === null ? container.pop() : container.push(item);
    else item === null ? container.dequeue() : container.enqueue(item);
    return removed;
  };
  items.forEach(call);

  return rounds.map((calls) => {
    const before = boardOf(first, [...container]);
    const removed = calls.flatMap(call);
    const answer = removed.at(-1);
    const whyNot = (item: string): string =>
      removed.includes(item)
        ? `An earlier \`${remove}()\` has already removed ${item}.`
        : `${rule}, and another item was added ${structure === 'stack' ? 'after' : 'before'} ${item}.`;
    const choices = [...before.items, ...calls.filter((item) => item !== null)].map((item): Choice => {
      const isRight = item === answer;
      const why = isRight
        ? `${rule}${removed.length > 1 ? ' of those that are left' : ''}, which is ${item}.`
        : whyNot(item);
      return { label: item, isRight, why };
    });
    const code = calls.map((item) => (item === null ? `\`${remove}()\`` : `\`${add}(${item})\``));
    const prompt =
      calls.length === 1
        ? `Which item does ${code[0]} remove?`
        : `The next calls are ${code.join(', ')}. Which item does the last one remove?`;
    return { prompt, choices, before, after: boardOf(first, [...container]) };
  });
}
