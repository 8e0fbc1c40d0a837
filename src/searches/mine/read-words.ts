// Works out a run's ticks and structures from its words.
import type { Point } from '../../grid/point.ts';
import { type Cell, type Maze, NO_CELL } from '../../maze/maze.ts';
import type { StructureInfo } from '../../replay/events.ts';
import { ADD, HIDE, MAKE, NOT_A_CELL, REMOVE, RETURN, ROUTE, SWIM, TURN, TYPES } from './files/words.ts';
import { lengthOf, pointOfWord } from './recording.ts';

/** A tick begins with the first turn of a loop that leads to its visit, or else with the line of that visit. */
export function readTicks(
  words: Int32Array,
  maze: Maze,
): { tickEnds: number[]; visits: Cell[]; returned: (Point | undefined)[] | undefined } {
  const [tickEnds, visits] = [[] as number[], [NO_CELL]];
  let returned: (Point | undefined)[] | undefined;
  let turn: number | undefined;
  let line: number | undefined;
  let end = words.length;
  for (let at = 0; at < words.length; at += lengthOf(words[at] as number)) {
    const [word, cell] = [words[at] as number, words[at + 3] as number];
    if (word === TURN) turn ??= at;
    else if (word < TURN) line = at;
    else if (word === RETURN) [returned, end] = [[], at];
    else if (word === ROUTE) returned?.push(cell === NOT_A_CELL ? undefined : pointOfWord(maze, cell));
    else if (word === SWIM) {
      tickEnds.push(turn ?? line ?? at);
      visits.push(maze.cellAt(pointOfWord(maze, cell)));
      [turn, line] = [undefined, undefined];
    }
  }
  return { tickEnds: [...tickEnds, end], visits, returned };
}

/** A structure, with where each of its changes is in the words. */
interface Changes {
  readonly type: (typeof TYPES)[number];
  readonly places: number[];
}

/** Those that held only cells. The frontier is the first from which any was taken. It also sets the indexes in the words. */
export function readStructures(words: Int32Array, names: readonly string[]): Map<number, StructureInfo> {
  const found = new Map<number, Changes>();
  for (let at = 0; at < words.length; at += lengthOf(words[at] as number)) {
    const [word, id] = [words[at], words[at + 1] as number];
    const isChange = word === ADD || word === REMOVE;
    if (word === MAKE) found.set(id, { type: TYPES[words[at + 2] as number] ?? 'Array', places: [] });
    else if (word === HIDE || (isChange && words[at + 3] === NOT_A_CELL)) found.delete(id);
    else if (isChange) found.get(id)?.places.push(at);
  }
  const used = [...found].filter(([, { places }]) => places.length > 0);
  const [frontier] = used.find(([, { places }]) => places.some((at) => words[at] === REMOVE)) ?? [];
  return new Map(
    used.map(([id, changes]) => {
      const [kind, ...ends] = shapeOf(words, changes);
      const role = id === frontier ? 'frontier' : undefined;
      return [id, { name: names[id] ?? '', kind, role, own: { kind: changes.type, ends } }];
    }),
  );
}

/** How it is replayed, and what its ends are called. An array that is used as a stack or a queue is shown as one. */
function shapeOf(words: Int32Array, { type, places }: Changes): [StructureInfo['kind'], string, string?] {
  if (type === 'Stack') return ['stack', 'top', 'bottom'];
  if (type === 'Queue') return ['queue', 'front', 'rear'];
  if (type !== 'Array') {
    if (type !== 'Heap' && places.every((at) => words[at] === ADD)) return ['stack', 'newest', 'oldest'];
    orderByLeaving(words, places);
    return ['list', 'next out'];
  }
  let [size, isStack, isQueue] = [0, true, true];
  for (const at of places) {
    const [isAdd, index] = [words[at] === ADD, words[at + 2]];
    const isAtRear = index === (isAdd ? size++ : --size);
    isStack &&= isAtRear;
    isQueue &&= isAdd ? isAtRear : index === 0;
  }
  return isStack && !isQueue ? ['stack', 'last', 'first'] : [isQueue ? 'queue' : 'list', 'first', 'last'];
}

/** Gives each item the index that keeps them all in the order in which they will leave. */
function orderByLeaving(words: Int32Array, places: readonly number[]): void {
  const removals = new Map<number | undefined, number[]>();
  const leavesAt = new Map<number, number>();
  for (const at of places.toReversed()) {
    const later = removals.get(words[at + 3]) ?? [];
    removals.set(words[at + 3], later);
    if (words[at] === REMOVE) later.push(at);
    else leavesAt.set(at, later.pop() ?? words.length);
  }
  const waiting: number[] = [];
  for (const at of places) {
    const time = leavesAt.get(at);
    if (time === undefined) waiting.shift();
    else {
      words[at + 2] = waiting.findLastIndex((other) => other <= time) + 1;
      waiting.splice(words[at + 2] as number, 0, time);
    }
  }
}
