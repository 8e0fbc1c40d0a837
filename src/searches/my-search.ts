import { DIRECTIONS } from '../grid/direction.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { StructureInfo } from '../replay/events.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { ADD, REMOVE, SWIM, TURN } from './mine/files/words.ts';
import { lengthOf, pointOfWord, type SearchRecording } from './mine/recording.ts';
import type { Search, SearchOptions } from './search.ts';
import { TreeTravel } from './tree-travel.ts';

const MAX_LINES_A_TICK = 1000;

/** A search that does again what a student's did. Each line that ran becomes a note in the log. */
export function replay(
  recording: SearchRecording,
  maze: Maze,
  { teleport }: SearchOptions,
  recorder: Recorder,
): Search {
  const { words, tickEnds, visits, structures, route } = recording;
  const { log } = recorder;
  const nemo = recorder.fish(maze.start);
  /** The neighbor that each cell was reached from, which is how Nemo swims back. The student's code need not keep that. */
  const discovered = recorder.tree('discovered');
  let travel = new TreeTravel(nemo, discovered);
  /** The latest tick of the recording in which Nemo was on each cell, plus one. */
  const visitedAt = new Int32Array(maze.cellCount);
  const hasStack = [...structures.values()].some(({ role, kind }) => role === 'frontier' && kind === 'stack');
  const note = log?.operation('note') ?? 0;
  const shown = new Map(Array.from(structures, ([id, info]) => [id, { info, ...addStructure(info) }]));
  const routeStack = addStructure({ name: 'route', kind: 'stack', role: 'route' });
  let [tick, frontierSize] = [0, 0];

  discovered.add(maze.start, maze.start);
  visitedAt[maze.start] = 1;
  playTick();

  function addStructure(info: StructureInfo): { subject: number; push: number; pop: number } {
    const subject = log?.addStructure(info) ?? 0;
    return { subject, push: log?.operation('push', subject) ?? 0, pop: log?.operation('pop', subject) ?? 0 };
  }

  function update(state: State): State {
    const cell = visits[tick + 1] ?? NO_CELL;
    if (cell !== NO_CELL) {
      if (!discovered.has(cell) || discovered.depthOf(cell) === 0) link(cell, latestNeighborOf(cell));
      // As in our own searches, only with a stack does Nemo leave the way by which a cell was found.
      if (maze.distance(nemo.cell, cell) <= 1 && (hasStack || visitedAt[cell] !== 0)) {
        if (discovered.parentOf(cell) !== nemo.cell) link(cell, nemo.cell);
        if (state === 'BACKTRACK') travel = new TreeTravel(nemo, discovered);
      } else if (!teleport && !travel.isNear(cell)) return travel.retreatToward(cell);
    }
    tick++;
    playTick();
    if (tick < tickEnds.length - 1) return 'LOOKING';
    if (route.length === 0) return 'STUCK';
    if (visitedAt[cell] !== tick + 1) visit(cell);
    for (const each of route) log?.write(routeStack.push, each);
    return 'FREEDOM';
  }

  function playTick(): void {
    let [line, lines] = [0, 0];
    for (let at = tickEnds[tick - 1] ?? 0; at < (tickEnds[tick] ?? 0); at += lengthOf(words[at] as number)) {
      const word = words[at] as number;
      if (word === SWIM) visit(visits[tick] as Cell);
      else if (word === ADD || word === REMOVE) change(word === ADD, at);
      else if (word < TURN && word !== line && lines++ < MAX_LINES_A_TICK) {
        line = word;
        log?.write(note, -line);
      }
    }
  }

  function visit(cell: Cell): void {
    nemo.swimTo(cell);
    nemo.choose(cell);
    visitedAt[cell] = tick + 1;
  }

  function change(isAdd: boolean, at: number): void {
    const structure = shown.get(words[at + 1] as number);
    if (structure === undefined) return;
    const point = pointOfWord(maze, words[at + 3] as number);
    log?.write(isAdd ? structure.push : structure.pop, log.cellAt(point));
    if (structure.info.kind === 'list') log?.writeDetail(structure.subject, words[at + 2] as number);
    if (structure.info.role !== 'frontier') return;
    frontierSize += isAdd ? 1 : -1;
    const cell = maze.cellAt(point);
    if (!isAdd || !maze.isOpen(cell)) return;
    if (maze.distance(nemo.cell, cell) === 1) link(cell, nemo.cell);
    else if (!discovered.has(cell)) link(cell, cell);
  }

  /** The way to a cell that has been visited never changes. */
  function link(cell: Cell, parent: Cell): void {
    if (visitedAt[cell] === 0) discovered.add(cell, parent);
  }

  /** The cell itself, if Nemo has been on none of them. */
  function latestNeighborOf(cell: Cell): Cell {
    const timeOf = (each: Cell): number => visitedAt[each] ?? 0;
    const neighbors = DIRECTIONS.map((direction) => maze.neighbor(cell, direction));
    return neighbors.reduce((latest, each) => (timeOf(each) > timeOf(latest) ? each : latest), cell);
  }

  const brain = { getSize: (): number => frontierSize };
  return { nemo, brain, update, route: () => route, isEmpty: tickEnds.length === 0 };
}
