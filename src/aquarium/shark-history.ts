import { IntLog } from '../collections/int-log.ts';
import type { Maze } from '../maze/maze.ts';
import { moveSharks, placeSharks } from './sharks.ts';

/**
 * Where the sharks are at any tick. It keeps a checkpoint every so often and the ticks lately asked for, and
 * reruns the stretch after a checkpoint when it must. Walking backward so costs one rerun of each tick.
 */
export class SharkHistory {
  /** Ticks between checkpoints. It grows with the sharks, so that checkpoints stay within 4 bytes a tick. */
  private readonly interval: number;
  private readonly checkpoints = new IntLog();
  /** A circular buffer of two intervals, so stepping back and forth across a checkpoint reruns nothing. */
  private readonly recent: Int32Array[];
  /** The ticks that the ring holds. */
  private oldest = 0;
  private newest = 0;

  constructor(
    private readonly maze: Maze,
    private readonly count: number,
    private readonly seed: number,
  ) {
    this.interval = Math.max(64, count);
    this.recent = Array.from({ length: 2 * this.interval }, () => new Int32Array(count));
    this.rowOf(0).set(placeSharks(maze, count, seed));
    this.saveCheckpoint();
  }

  /** Each shark's cell. The array is reused, so read it before asking about a distant tick. */
  at(tick: number): Int32Array {
    if (this.count === 0) return this.rowOf(0);
    if (tick < this.oldest || tick > this.newest + this.interval) this.loadCheckpointBefore(tick);
    while (this.newest < tick) this.advance();
    return this.rowOf(tick);
  }

  private advance(): void {
    const before = this.rowOf(this.newest++);
    const after = this.rowOf(this.newest);
    for (let i = 0; i < this.count; i++) after[i] = before[i] as number;
    moveSharks(this.maze, after, this.seed, this.newest);
    this.oldest = Math.max(this.oldest, this.newest - this.recent.length + 1);
    if (this.newest === this.checkpointCount * this.interval) this.saveCheckpoint();
  }

  private get checkpointCount(): number {
    return this.checkpoints.getSize() / this.count;
  }

  private saveCheckpoint(): void {
    for (const cell of this.rowOf(this.newest)) this.checkpoints.push(cell);
  }

  private loadCheckpointBefore(tick: number): void {
    const index = Math.min(Math.floor(tick / this.interval), this.checkpointCount - 1);
    this.oldest = index * this.interval;
    this.newest = this.oldest;
    const row = this.rowOf(this.oldest);
    for (let i = 0; i < this.count; i++) row[i] = this.checkpoints.get(index * this.count + i);
  }

  private rowOf(tick: number): Int32Array {
    return this.recent[tick % this.recent.length] as Int32Array;
  }
}
