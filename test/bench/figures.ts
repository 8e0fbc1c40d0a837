// What a benchmark hands to run.js: tables, whose cells are text or figures that have a target.

export function report(heading, rows) {
  console.log(JSON.stringify({ heading, rows }));
}

export const milliseconds = (ms) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
export const megabytes = (mb) => `${mb.toFixed(0)} MB`;

export const atLeast = (target, value, text = `${value.toFixed(1)}×`) => ({ text, value, target, better: 'higher' });
export const atMost = (target, value, text = `${value.toFixed(2)}×`) => ({ text, value, target, better: 'lower' });
/** A known loss: the figure may miss its target, as far as this bound. docs/performance.md gives each one's reason. */
export const allowing = (bound, figure) => ({ ...figure, bound });

export const TASK_LIMIT_MS = 100;
export const TASK_HEADING = `Longest task (target ${TASK_LIMIT_MS} ms)`;
/** The browser reports no task under 50 ms. */
export const taskFigure = (ms) => atMost(TASK_LIMIT_MS, ms, ms === 0 ? 'under 50 ms' : `${ms} ms`);
