import { dijkstra } from './dijkstra.ts';
import { frontierWording } from './frontier-wording.ts';
import type { SearchGuide } from './guide.ts';

export const DIJKSTRA: SearchGuide = {
  name: 'Dijkstra',
  rule: 'takes the cell that is cheapest to reach',
  diagonals: 'optional',
  structures: {
    brain: { role: 'frontier', firstEnd: 'cheapest', priority: 'its cost from the start' },
    discovered: { costs: 'from' },
  },
  start: dijkstra,
  ...frontierWording({
    byCost: true,
    target: 'the waiting cell that is cheapest to reach',
    listed: 'Cheapest first',
    rule: 'The heap returns the cell that is cheapest to reach',
    code: { pop: 'brain.pop()', test: 'if open, and new or now cheaper:', push: 'brain.push(it, cost so far)' },
  }),
};
