import { dijkstra } from './dijkstra.ts';
import { frontierWording } from './frontier-wording.ts';
import type { SearchGuide } from './guide.ts';

export const DIJKSTRA: SearchGuide = {
  name: 'Dijkstra',
  rule: 'takes the least cost so far',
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
    gives: 'The heap gives the least cost so far',
    code: { pop: 'brain.pop()', test: 'if open, and new or now cheaper:', push: 'brain.push(it, cost so far)' },
  }),
};
