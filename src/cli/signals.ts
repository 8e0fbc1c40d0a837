import { constants } from 'node:os';

/** Left to their defaults, signals end the process without the exit event, so nothing would be tidied up. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
