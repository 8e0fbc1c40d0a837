import { nameCell } from '../maze/maze.ts';
import { firstCells, pushedOn } from '../replay/readings.ts';
import { depthFirst } from './depth-first.ts';
import { frontierWording } from './frontier-wording.ts';
import { codeLine, MAX_CHOICES, type SearchGuide } from './guide.ts';
import { cameFrom, nameHere, onwardCells } from './wording.ts';

const UNWIND = codeLine('unwind', '  backtrack.pop()', 'backtrack.pop');
const TELEPORTING = [codeLine('far', 'while target is far from backtrack top:'), UNWIND];
const SMOOTH = [
  codeLine('far', 'if brain.peek() is not near:'),
  UNWIND,
  codeLine('retreat', '  swim to backtrack.peek(): BACKTRACK', 'retreatTo', 'BACKTRACK'),
];

export const DEPTH_FIRST: SearchGuide = {
  name: 'Depth-first',
  rule: 'pops the newest cell from a stack',
  diagonals: 'never',
  structures: { brain: { role: 'frontier' }, backtrack: { role: 'way' } },
  start: depthFirst,
  ...frontierWording({
    target: 'the top of brain',
    listed: 'From the top',
    rule: 'A stack returns the cell that was pushed last',
    code: { pop: 'brain.pop()', test: 'if open and not discovered:', push: 'brain.push(it)' },
    unwind: (teleport) => (teleport ? TELEPORTING : SMOOTH),
    explainRetreat(replayer, target) {
      const [from, to] = [nameCell(replayer.maze, cameFrom(replayer)), nameHere(replayer)];
      return `The target ${target} is not next to ${from}, so Nemo pops backtrack and swims back to ${to}.`;
    },
  }),
  likelyGuesses(replayer, { teleport }) {
    // He simply follows a corridor, whatever else is waiting.
    if (pushedOn(replayer, replayer.frontier).length === 1) return [];
    if (teleport) return firstCells(replayer.frontier, MAX_CHOICES);
    return onwardCells(replayer).filter((cell) => replayer.visitTickOf(cell) === 0);
  },
};
