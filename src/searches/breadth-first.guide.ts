import { breadthFirst } from './breadth-first.ts';
import { frontierWording } from './frontier-wording.ts';
import type { SearchGuide } from './guide.ts';

export const BREADTH_FIRST: SearchGuide = {
  name: 'Breadth-first',
  rule: 'takes the oldest cell from a queue',
  diagonals: 'optional',
  structures: { brain: { role: 'frontier' } },
  start: breadthFirst,
  ...frontierWording({
    pops: 'dequeues',
    pushes: 'enqueues',
    target: 'the front of brain',
    listed: 'From the front',
    rule: 'A queue returns the cell that has waited longest',
    code: { pop: 'brain.dequeue()', test: 'if open and not discovered:', push: 'brain.enqueue(it)' },
  }),
};
