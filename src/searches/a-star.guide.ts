import { aStar } from './a-star.ts';
import type { SearchGuide } from './guide.ts';
import { treeWording } from './tree-wording.ts';

export const A_STAR: SearchGuide = {
  name: 'A*',
  rule: 'takes the least moves plus distance',
  structures: { brain: { role: 'frontier', firstEnd: 'least total' } },
  start: aStar,
  ...treeWording({
    pops: 'pops',
    pushes: 'pushes',
    target: 'the waiting cell with the least moves plus distance',
    listed: 'Best first',
    gives: 'The heap gives the least moves plus distance',
    code: { pop: 'brain.pop()', test: 'if open, and new or now nearer:', push: 'brain.push(it, moves + distance)' },
  }),
};
