import { frontierWording } from './frontier-wording.ts';
import { greedy } from './greedy.ts';
import type { SearchGuide } from './guide.ts';

export const GREEDY: SearchGuide = {
  name: 'Greedy',
  rule: 'takes the cell nearest an exit',
  diagonals: 'optional',
  usesDistance: true,
  structures: { brain: { role: 'frontier', firstEnd: 'nearest', priority: 'its distance to an exit, ignoring walls' } },
  start: greedy,
  ...frontierWording({
    target: 'the waiting cell that looks closest to an exit',
    listed: 'Best first',
    rule: 'The heap returns the cell closest to an exit',
    code: { pop: 'brain.pop()', test: 'if open and not discovered:', push: 'brain.push(it, distance)' },
  }),
};
