import { DIRECTION_NAMES } from '../../grid/direction.ts';
import { directionsOf, type SearchSettings } from '../settings.ts';

/** A line's job, the same in every search, so that one account of a tick can light any listing. */
export type LineId = 'empty' | 'far' | 'unwind' | 'retreat' | 'pop' | 'arrive' | 'exit' | 'each' | 'test' | 'push';

export interface CodeLine {
  /** Lines such as `else:` do nothing themselves, and have none. */
  readonly id?: LineId;
  readonly text: string;
}

const line = (id: LineId, text: string): CodeLine => ({ id, text });

/** What one tick does in this search and mode. */
export function pseudocode(settings: SearchSettings): CodeLine[] {
  const isWall = settings.algorithm === 'wall';
  const empty = line('empty', isWall ? 'if he left here this way before: STUCK' : 'if brain.isEmpty(): STUCK');
  const [travel, visit] = [travelLines(settings), visitLines(settings)];
  // A teleporting wall follower may get all the way round while skipping, so it tests afterwards.
  if (settings.teleport) return isWall ? [...travel, empty, ...visit] : [empty, ...travel, ...visit];
  return [empty, ...travel, { text: 'else:' }, ...visit.map((each) => ({ ...each, text: `  ${each.text}` }))];
}

function travelLines({ algorithm, teleport }: SearchSettings): CodeLine[] {
  if (algorithm === 'wall') {
    return teleport
      ? [line('far', 'while the cell ahead is discovered:'), line('unwind', '  skip on along the wall')]
      : [line('far', 'if the cell ahead is discovered:'), line('retreat', '  swim on and turn: BACKTRACK')];
  }
  if (algorithm === 'dfs') {
    const unwind = line('unwind', '  backtrack.pop()');
    return teleport
      ? [line('far', 'while target is far from backtrack top:'), unwind]
      : [line('far', 'if brain.peek() is not near:'), unwind, line('retreat', '  swim to backtrack.peek(): BACKTRACK')];
  }
  if (teleport) return [];
  return [line('far', 'if brain.peek()’s parent is not here:'), line('retreat', '  swim along the parents: BACKTRACK')];
}

function visitLines({ algorithm, teleport, order }: SearchSettings): CodeLine[] {
  const move = teleport ? 'jump there' : 'swim there';
  const exit = line('exit', 'if it is an exit: FREEDOM');
  if (algorithm === 'wall') {
    return [
      line('pop', 'cell = the one ahead'),
      line('arrive', `${move}; discover it`),
      exit,
      line('each', 'face the first open way of:'),
      line('each', '  right, ahead, left, back'),
    ];
  }
  const names = directionsOf(order).map((direction) => DIRECTION_NAMES[direction]);
  const push = {
    dfs: ['discover it; brain.push(it)'],
    bfs: ['discover it; note its parent', 'brain.enqueue(it)'],
    greedy: ['discover it; note its parent', 'brain.push(it, distance)'],
    astar: ['discover it; note its parent', 'brain.push(it, moves + distance)'],
  }[algorithm];
  return [
    line('pop', `cell = brain.peek(); brain.${algorithm === 'bfs' ? 'dequeue' : 'pop'}()`),
    line('arrive', algorithm === 'dfs' ? `${move}; backtrack.push(cell)` : move),
    exit,
    line('each', `for ${names.join(', ')}:`),
    line('test', algorithm === 'astar' ? '  if open, and new or now nearer:' : '  if open and not discovered:'),
    ...push.map((text) => line('push', `    ${text}`)),
  ];
}
