// How the code was read, and what was not tested. The texts hold the student's names, so whoever shows them makes them safe.
import type { Exhibit, Report } from '../exercises/report.ts';
import { firstFew, shorten, wrap } from '../text/plain.ts';

const LONGEST_CALL = 40;
const MAX_UNTESTED = 12;

/** A table for each structure. Nemo's methods mean what the assignment says, so it gets one only if some were not tested. */
export function readingTables({ isNemo, readings }: Report): Exhibit[] {
  return readings
    .filter(({ methods }) => !isNemo || methods.some(({ isTested }) => !isTested))
    .map(({ part, name, methods }) => {
      const calls = methods.map(({ call }) => shorten(call, LONGEST_CALL));
      const width = Math.max(...calls.map((call) => call.length));
      const lines = methods.map(
        ({ meaning, isTested }, i) => `${calls[i]?.padEnd(width)}  ${isTested ? meaning : 'not tested'}`,
      );
      return { title: `${name} was tested as a ${part}`, lines };
    });
}

/** A line for each method, with the reason. It belongs beside any verdict. */
export function untestedLines({ readings }: Report): string[] {
  const lines = readings.flatMap(({ name, methods }) =>
    methods.flatMap(({ call, meaning, isTested }) => (isTested ? [] : `${call} in ${name}: ${meaning}`)),
  );
  return firstFew(lines, MAX_UNTESTED);
}

/** The same, as plain lines under a heading. */
export function untestedBlock(report: Report): string[] {
  const lines = untestedLines(report).flatMap((line) =>
    wrap(line).map((piece, i) => (i === 0 ? '  ' : '    ') + piece),
  );
  return lines.length > 0 ? ['Not tested:', ...lines] : [];
}

/** What is said when nothing fails. */
export function passVerdict(report: Report): string {
  return untestedLines(report).length > 0 ? 'All tests pass, but not everything was tested.' : 'All tests pass.';
}
