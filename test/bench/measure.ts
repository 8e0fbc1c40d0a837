export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

/**
 * Times the contenders in turns, so that a busy moment on the machine hits them all alike.
 * Each returns its answer, and the answers must agree. The result is each one's median in milliseconds.
 */
export function compare(contenders, rounds = 5) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    const answers = {};
    for (const [name, run] of Object.entries(contenders)) {
      globalThis.gc();
      const began = performance.now();
      answers[name] = JSON.stringify(run());
      // Round 0 only warms up.
      if (round > 0) times[name].push(performance.now() - began);
    }
    if (new Set(Object.values(answers)).size > 1) throw new Error(`The answers differ: ${JSON.stringify(answers)}`);
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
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
