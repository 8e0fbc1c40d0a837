import type { Cell } from '../../../maze/maze.ts';
import { formatNumber } from '../../../text/plain.ts';
import { compare, ordersLike, rightMoves } from '../judge/compare.ts';
import type { Evidence } from '../judge/difference.ts';
import { nameOrders } from '../judge/orders.ts';
import { FIRST_MOVE, hasEnded } from '../judge/trace.ts';
import { MISTAKES, type Mistake, mistakenMoves } from './mistakes.ts';

/** A program that explains this many moves from the first difference on is no coincidence. */
const CONVINCING_MOVES = 6;
/** A program that stays with the trace this much longer will stay with the rest. */
const ENOUGH_MOVES = 1000;
/** After a later difference, trying each mistake in each order would take too long. */
const LAST_TICK_FOR_ORDERS = 2000;

/** A depth-first search that the student may have written. */
interface Candidate {
  readonly mistake: Mistake | undefined;
  readonly teleport: boolean;
  readonly order: string;
  /** In how many of those three ways it is not the right one. */
  readonly deviations: number;
  /** How many of the student's moves it makes too, and whether those are all of its own. */
  readonly moves: number;
  readonly isWhole: boolean;
  /** Whether it ends where the student's says that it has ended. A trace that merely stops proves nothing. */
  readonly endsAlike: boolean;
}

/**
 * Makes each common mistake, in both modes and in every order, and describes the simplest program that stays with the
 * student's the longest. Undefined if none is convincing, or if the trace does not tell several apart.
 */
export function explainByTrial(evidence: Evidence): string | undefined {
  const candidates = convincingCandidates(evidence).sort(byMerit);
  const [best] = candidates;
  if (best === undefined) return undefined;
  const tied = candidates.filter((candidate) => byMerit(candidate, best) === 0);
  const kinds = new Set(tied.map((candidate) => kindOf(candidate, evidence)));
  const ofKind = (kind: string): Candidate[] => tied.filter((candidate) => kindOf(candidate, evidence) === kind);
  const [first, second, ...more] = [...kinds].map((kind) => describe(ofKind(kind), evidence));
  if (second === undefined) return first;
  return more.length > 0
    ? undefined
    : `Either of two mistakes could cause this trace. First: ${first} Second: ${second}`;
}

function byMerit(a: Candidate, b: Candidate): number {
  return (
    b.moves - a.moves ||
    Number(b.endsAlike) - Number(a.endsAlike) ||
    a.deviations - b.deviations ||
    Number(b.isWhole) - Number(a.isWhole)
  );
}

/** Candidates of one kind need the same fix. */
function kindOf({ mistake, teleport, order }: Candidate, { settings }: Evidence): string {
  return [mistake?.replace('-and-skips', ''), teleport, order === settings.order].join();
}

function convincingCandidates({ maze, settings, trace, tick }: Evidence): Candidate[] {
  const agreed = tick - FIRST_MOVE;
  const sample = trace.moves.slice(0, agreed + ENOUGH_MOVES);
  const orders = tick > LAST_TICK_FOR_ORDERS ? [settings.order] : ordersLike(settings.order);
  const candidates: Candidate[] = [];
  for (const mistake of [undefined, ...(Object.keys(MISTAKES) as Mistake[])]) {
    for (const teleport of [settings.teleport, !settings.teleport]) {
      for (const order of orders) {
        const search = { ...settings, teleport, order };
        const cells: Iterable<Cell> = mistake ? mistakenMoves(maze, search, mistake) : rightMoves(maze, search);
        const { moves, isWhole } = compare(maze, sample, cells);
        const deviations = [mistake, teleport !== settings.teleport, order !== settings.order].filter(Boolean).length;
        const [lead, explainsAll] = [moves - agreed, moves === sample.length];
        // The more it has to assume, the more it has to explain.
        const isConvincing =
          deviations === 1
            ? explainsAll || lead >= CONVINCING_MOVES || (!mistake && order === settings.order)
            : explainsAll && (isWhole || lead >= CONVINCING_MOVES);
        const endsAlike =
          isWhole && (mistake === 'peeks-at-empty' ? trace.trailingText !== undefined : hasEnded(trace.ending));
        if (lead > 0 && isConvincing)
          candidates.push({ mistake, teleport, order, deviations, moves, isWhole, endsAlike });
      }
    }
  }
  return candidates;
}

function describe(alike: readonly Candidate[], { settings, trace, tick }: Evidence): string {
  const { mistake, teleport, order, moves } = alike[0] as Candidate;
  const sentences: string[] = mistake ? [MISTAKES[mistake]] : [];
  const also = (): string => (sentences.length > 0 ? ' also' : '');
  if (teleport !== settings.teleport) {
    const does = teleport ? 'teleports, but should swim back' : 'swims back one cell per tick, but should teleport';
    sentences.push(`Your Nemo${also()} ${does}.`);
  }
  if (order !== settings.order) {
    const orders = nameOrders([...new Set(alike.map((candidate) => candidate.order))]);
    sentences.push(`The trace${also()} fits neighbors tried ${orders}, instead of ${settings.order}.`);
  }
  if (moves < Math.min(trace.moves.length, tick - FIRST_MOVE + ENOUGH_MOVES)) {
    sentences.push(
      `That explains the trace up to tick ${formatNumber(moves + FIRST_MOVE)}, where something else differs.`,
    );
  }
  return sentences.join(' ');
}
