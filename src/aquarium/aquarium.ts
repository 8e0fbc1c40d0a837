import { IntLog } from '../collections/int-log.ts';
import type { Maze } from '../maze/maze.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { State } from '../replay/state.ts';
import type { Annotations } from '../searches/guide.ts';
import { type LineStep, Playback } from '../searches/playback.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import type { RunSettings } from './settings.ts';
import { SharkHistory } from './shark-history.ts';
import { countSharksAt } from './sharks.ts';

/** A watched run. In each tick Nemo moves, then the sharks, and then they bite. They never change the search. */
export class Aquarium implements ReversibleSimulation {
  readonly playback: Playback;
  readonly replayer: Replayer;
  /** How many bites there have been so far. */
  bites = 0;
  /** The last complete tick. While a tick is shown line by line, this is the one before, and the sharks wait there. */
  wholeTick = 0;
  private readonly sharkHistory: SharkHistory;
  /** The tick of each bite found so far. It saves moving the sharks when a tick is run again. */
  private readonly biteTicks = new IntLog();
  private farthestTick = 0;
  /** A tick's lines can be worked out only at its end, so they are saved for stepping through it. */
  private lines: { readonly tick: number; readonly steps: readonly LineStep[] } | undefined;
  /** The line on screen. It counts only in the middle of a tick. */
  private line = 0;
  /** The stage asks for the annotations in every frame. */
  private annotated: { readonly place: string; readonly annotations: Annotations | undefined } | undefined;

  constructor(
    readonly maze: Maze,
    readonly settings: RunSettings,
  ) {
    this.playback = new Playback(maze, settings);
    this.replayer = this.playback.replayer;
    this.sharkHistory = new SharkHistory(maze, settings.sharks, settings.seed);
  }

  get tick(): number {
    return this.replayer.tick;
  }

  get isOver(): boolean {
    return this.replayer.isAtEnd && !this.isMidTick;
  }

  get phase(): State {
    return this.replayer.state;
  }

  get isMidTick(): boolean {
    return this.wholeTick < this.tick;
  }

  /** Whether the latest tick has had a bite. */
  get isBitten(): boolean {
    return this.bites > 0 && this.biteTicks.get(this.bites - 1) === this.tick;
  }

  /** The lines of pseudocode that the latest tick runs. */
  get lineSteps(): readonly LineStep[] {
    if (this.lines?.tick !== this.tick) this.lines = { tick: this.tick, steps: this.playback.lineSteps() };
    return this.lines.steps;
  }

  /** What the search draws over the maze, as far as its lines have run. */
  get annotations(): Annotations | undefined {
    const line = this.isMidTick ? this.line : undefined;
    const place = `${this.tick} ${line}`;
    if (this.annotated?.place !== place) {
      const linesRun = line === undefined ? undefined : this.lineSteps.slice(0, line + 1);
      this.annotated = { place, annotations: this.playback.annotations(linesRun) };
    }
    return this.annotated.annotations;
  }

  /** Each shark's cell, now or at another tick. The array is reused, so copy it to keep it. */
  sharks(tick = this.wholeTick): Int32Array {
    return this.sharkHistory.at(tick);
  }

  step(): boolean {
    if (!this.playback.step()) return false;
    if (this.settings.sharks > 0) this.lookForBites();
    this.setWholeTick(this.replayer.tick);
    return true;
  }

  stepBack(): boolean {
    if (!this.replayer.stepBack()) return false;
    this.setWholeTick(this.tick);
    return true;
  }

  catchUp(): void {
    this.replayer.catchUp();
  }

  countLines(): number {
    return this.lineSteps.length;
  }

  showLine(line: number): void {
    const steps = this.lineSteps;
    this.line = line;
    this.replayer.goTo((steps[line] as LineStep).end);
    this.setWholeTick(line === steps.length - 1 ? this.tick : this.tick - 1);
  }

  private lookForBites(): void {
    const { tick, nemo } = this.replayer;
    if (tick <= this.farthestTick) return;
    this.farthestTick = tick;
    for (let left = countSharksAt(this.sharks(tick), nemo); left > 0; left--) this.biteTicks.push(tick);
  }

  private setWholeTick(tick: number): void {
    this.wholeTick = tick;
    if (this.biteTicks.getSize() > 0) this.countBitesUpTo(tick);
  }

  private countBitesUpTo(tick: number): void {
    const { biteTicks } = this;
    while (this.bites > 0 && biteTicks.get(this.bites - 1) > tick) this.bites--;
    while (this.bites < biteTicks.getSize() && biteTicks.get(this.bites) <= tick) this.bites++;
  }
}
