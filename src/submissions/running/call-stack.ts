import type { Site } from '../building/sites.ts';
import { Crash } from './crash.ts';

/** Deep enough for recursion over the longest list that is tested. */
const MAX_DEPTH = 4000;
/** How much of a deep stack a block remembers. */
const REMEMBERED_CALLS = 8;
const STEPS_WHEN_HURRIED = 50_000;

/** The calls under way in a student's program, and how long they have taken. A step is a call or a turn of a loop. */
export class CallStack {
  steps = 0;
  depth = 0;
  /** Where each call has got to. */
  private readonly places: Site[] = [];
  /** For each call, the outermost of its loops that turned in the second half of the steps allowed. */
  private readonly loops: (Site | undefined)[] = [];
  private halfway = 0;
  private limit = 0;

  /** Begins a call from outside. */
  allow(steps: number): void {
    [this.depth, this.halfway, this.limit] = [0, this.steps + steps / 2, this.steps + steps];
  }

  /** The call from outside has run away. It gets just enough steps more to show which loop it is in. */
  hurry(): void {
    this.halfway = Math.min(this.halfway, this.steps);
    this.limit = Math.min(this.limit, this.steps + STEPS_WHEN_HURRIED);
  }

  enter(site: Site): void {
    if (this.depth === MAX_DEPTH) throw new Crash('overflow', this.calls());
    this.loops[this.depth] = undefined;
    this.places[this.depth++] = site;
    this.spend(1);
  }

  leave(): void {
    this.depth--;
  }

  reach(site: Site): void {
    this.places[this.depth - 1] = site;
  }

  /** `loop` is undefined in the standard library. */
  turn(loop: Site | undefined): void {
    if (loop && this.steps > this.halfway) {
      const known = this.loops[this.depth - 1];
      if (known === undefined || loop.line < known.line) this.loops[this.depth - 1] = loop;
    }
    this.spend(1);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= this.limit) return;
    // Loops inside the one that does not end keep ending and starting again, so the outermost is to blame.
    const depth = this.loops.slice(0, this.depth).findIndex((loop) => loop !== undefined);
    const loop = this.loops[depth];
    throw loop
      ? new Crash('endless', [...this.places.slice(0, depth), loop], 'loop')
      : new Crash('endless', this.calls());
  }

  /** Where the innermost call has got to. */
  get here(): Site | undefined {
    return this.places[this.depth - 1];
  }

  calls(): Site[] {
    return this.places.slice(0, this.depth);
  }

  /** The calls that lead to a `new` or `delete`, without the inside of a student's own version of those. */
  callsToOperator(): Site[] {
    const calls = this.places.slice(0, Math.min(this.depth, REMEMBERED_CALLS));
    if (this.depth > REMEMBERED_CALLS) calls[REMEMBERED_CALLS - 1] = this.here as Site;
    const inside = calls.findIndex(
      ({ routine }) => routine.startsWith('operator new') || routine.startsWith('operator delete'),
    );
    return inside < 0 ? calls : calls.slice(0, inside);
  }
}
