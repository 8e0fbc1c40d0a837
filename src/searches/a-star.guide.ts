import { aStar } from './a-star.ts';
import { frontierWording } from './frontier-wording.ts';
import type { SearchGuide } from './guide.ts';

function guideBy(measure: 'moves' | 'cost'): SearchGuide {
  const byCost = measure === 'cost';
  return {
    name: 'A*',
    rule: `takes the smallest ${measure} + distance`,
    diagonals: 'optional',
    usesDistance: true,
    structures: {
      brain: {
        role: 'frontier',
        firstEnd: 'least total',
        priority: `its ${measure} so far plus its distance to an exit`,
      },
      discovered: { costs: 'from' },
    },
    start: aStar,
    ...frontierWording({
      byCost,
      target: `the waiting cell with the smallest ${measure} + distance`,
      listed: 'Best first',
      rule: `The heap returns the cell with the smallest ${measure} + distance`,
      code: {
        pop: 'brain.pop()',
        test: `if open, and new or now ${byCost ? 'cheaper' : 'nearer'}:`,
        push: `brain.push(it, ${measure} + distance)`,
      },
    }),
  };
}

/** Where every move costs 1, the cost so far is simply the moves. */
export const A_STAR: SearchGuide = { ...guideBy('moves'), withCosts: guideBy('cost') };
