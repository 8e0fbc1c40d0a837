export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

/**
 * Times each contender on a swept heap, after one untimed run, so that it is warm and pays for its own garbage only.
 * Each returns its answer, and the answers must agree. The result is each one's median in milliseconds.
 */
export function compare(contenders, rounds = 5) {
  const [answers, medians] = [{}, {}];
  for (const [name, run] of Object.entries(contenders)) {
    globalThis.gc();
    answers[name] = JSON.stringify(run());
    medians[name] = median(Array.from({ length: rounds }, () => timed(run)));
  }
  if (new Set(Object.values(answers)).size > 1) throw new Error(`The answers differ: ${JSON.stringify(answers)}`);
  return medians;
}

export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function printTable(heading, rows) {
  const lines = [heading, heading.map(() => '---'), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

/** A figure for a table. One that misses its target says so, and fails the run. */
export function judged(text, isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? text : `${text} (missed)`;
}

export const milliseconds = (ms) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const atLeast = (target, ratio) => judged(`${ratio.toFixed(1)}×`, ratio >= target);
export const atMost = (target, ratio) => judged(`${ratio.toFixed(2)}×`, ratio <= target);
