import type { Simulation } from './simulation.ts';

/** A simulation with nothing but its phases, for a run whose ticks are all known already. */
export function phaseRun(length: number, phaseAt: (tick: number) => string): Simulation {
  const run = {
    tick: 0,
    isOver: length === 0,
    phase: phaseAt(0),
    step(): boolean {
      if (run.isOver) return false;
      run.phase = phaseAt(++run.tick);
      run.isOver = run.tick === length;
      return true;
    },
  };
  return run;
}
