import type { Point } from '../../../grid/point.ts';
import type { Cell } from '../../../maze/maze.ts';
import { fishAt } from '../../../replay/readings.ts';
import type { Replayer } from '../../../replay/replayer.ts';
import type { StructureView } from '../../../replay/replicas.ts';
import { Playback } from '../../../searches/playback.ts';
import type { SearchRecording } from './search-recording.ts';

/** Our own search, kept at the same tick as a student's, to show where Nemo should be and what their structures should hold. */
export class RightSearch {
  /** Breadth-first, Nemo may swim any way he likes. Then only the pops can be compared, and not the ticks. */
  readonly goesByPops: boolean;
  private readonly playback: Playback;
  private readonly teleports: boolean;

  constructor(
    private readonly theirs: Replayer,
    { settings }: SearchRecording,
  ) {
    this.teleports = settings.teleport;
    this.goesByPops = settings.algorithm === 'bfs' && !settings.teleport;
    this.playback = new Playback(theirs.maze, { ...settings, teleport: settings.teleport || this.goesByPops });
  }

  /** At our tick that goes with theirs, or at our last. */
  get replayer(): Replayer {
    const { playback, theirs } = this;
    const { replayer } = playback;
    const tick = this.goesByPops ? theirs.pops : theirs.tick;
    while (replayer.tick < tick && playback.step());
    while (replayer.tick > tick) replayer.stepBack();
    return replayer;
  }

  nemoAt(tick: number): Point {
    const { replayer } = this;
    return replayer.maze.pointOf(fishAt(replayer, tick));
  }

  /** What one of their structures should hold, from the same end. Undefined if ours has none like it. */
  cellsFor(structure: StructureView): Pick<StructureView, 'getSize' | 'cells' | 'cellsFromLast'> | undefined {
    const { frontier, backtrack, discovered } = this.replayer;
    if (structure === this.theirs.frontier) return frontier;
    // A fish that teleports needs no way back, so whatever he keeps there is right.
    if (structure === this.theirs.backtrack) return this.teleports ? undefined : backtrack;
    if (structure !== discoveredOf(this.theirs) || !discovered) return undefined;
    // Ours goes from the newest. Theirs does too if it adds at the front.
    const [first] = structure.cells();
    const isOldestFirst = first === undefined || first === this.theirs.maze.start;
    const [newest, oldest] = [
      (): Iterable<Cell> => discovered.cells(),
      (): Iterable<Cell> => discovered.cellsFromLast(),
    ];
    const [cells, cellsFromLast] = isOldestFirst ? [oldest, newest] : [newest, oldest];
    return { getSize: () => discovered.getSize(), cells, cellsFromLast };
  }
}

/** The list of the cells that have been seen: the only list, or the one whose name says so. */
function discoveredOf({ structures }: Replayer): StructureView | undefined {
  const lists = structures.filter(({ info }) => info.kind === 'list');
  return lists.length === 1 ? lists[0] : lists.find(({ info }) => /disc|seen|visit|known/i.test(info.name));
}
