import type { Program } from '../../robots/machine/program.ts';
import { stoppingLine } from '../../robots/machine/stopping-line.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** Where Play and Finish stop: before each line that has a breakpoint. */
export class Pauses {
  /** Whether the run was held before its first line, and has not moved since. */
  isHeldAtStart = false;
  private readonly timeline: Timeline;
  private lines = new Set<number | null | undefined>();
  private firstLine: number | null = null;

  constructor(timeline: Timeline, nextLine: () => number | null) {
    this.timeline = timeline;
    timeline.pauseRules.push(() => this.lines.size > 0 && this.has(nextLine()));
    timeline.changed.listen(() => {
      if (timeline.destination > 0) this.isHeldAtStart = false;
    });
  }

  has(line: number | null): boolean {
    return this.lines.has(line);
  }

  /** An edit can leave a breakpoint on a line with nothing to run, and it must still stop the run. */
  watch(program: Program, breakpoints: readonly number[]): void {
    this.lines = new Set(breakpoints.map((line) => stoppingLine(program, line)));
    this.firstLine = program.instructions[program.entry]?.line ?? null;
    this.isHeldAtStart = false;
  }

  /** The timeline checks for breakpoints only after a tick, so this checks the first line before starting. */
  run(how: 'play' | 'finish'): void {
    const { timeline } = this;
    const startsAfresh = timeline.tick === 0 || (how === 'play' && timeline.simulation.isOver);
    this.isHeldAtStart = startsAfresh && !this.isHeldAtStart && this.has(this.firstLine);
    if (this.isHeldAtStart) timeline.seek(0);
    else timeline[how]();
  }
}
