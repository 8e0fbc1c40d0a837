// One sentence for each state and each structure in the panel.
import { FISH_NAMES } from '../../replay/events.ts';
import type { Replayer } from '../../replay/replayer.ts';
import type { StructureView } from '../../replay/replicas.ts';
import type { State } from '../../replay/state.ts';

export const STATE_HINTS: Readonly<Record<State, string>> = {
  LOOKING: 'LOOKING means that Nemo is exploring: he visits a cell and looks at the cells around it.',
  BACKTRACK: 'BACKTRACK means that the next cell to visit is out of reach, so Nemo first swims back toward it.',
  STUCK: 'STUCK means that the search has ended without reaching an exit.',
  FREEDOM: 'FREEDOM means that Nemo has reached an exit, so the search is over.',
};

export const PARENTS_HINT =
  'This is the path from Nemo back to the start, found by following each cell to its parent, the cell that it was discovered from.';

/** Undefined for a structure of a student's program whose purpose is not known. */
export function hintOf({ structures, frontier }: Replayer, structure: StructureView): string | undefined {
  const { name, kind, role, own, priority } = structure.info;
  if (own) return `This shows the cells in the ${own.kind} that your code calls ${name}.`;
  if (role === 'frontier') {
    const fish = FISH_NAMES[structures.filter(({ info }) => info.role === role).indexOf(structure)];
    const waiting = `This ${kind} holds the cells that ${fish} has discovered but not yet visited`;
    if (kind === 'heap') return `${waiting}, and the next to visit is the one with the smallest number: ${priority}.`;
    if (kind === 'list') return `${waiting}.`;
    return `${waiting}, and the next to visit is the ${kind === 'stack' ? 'newest, on top' : 'oldest, at the front'}.`;
  }
  if (role === 'way') {
    return frontier
      ? 'This stack holds the path from the start to Nemo, so he can pop cells off it to get back out of a dead end.'
      : 'This stack holds the calls of explore that have not returned yet, one for each cell from the start to Nemo.';
  }
  if (kind === 'heap')
    return 'This heap holds cells that both fish have discovered, each with the cost of the whole route through it.';
  if (kind !== 'set') return undefined;
  return frontier
    ? 'This list holds every cell that Nemo has found so far, visited or not, so that he does not explore a cell twice.'
    : 'This list holds every cell that Nemo has been on, so that he can tell a new cell from an old one.';
}
