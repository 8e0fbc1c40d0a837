import type { Report } from '../../../exercises/report.ts';
import { headlineOf } from '../../../grading/failure-text.ts';
import { someOf } from '../../../text/plain.ts';

/** The methods that no test judged, each with the reason. */
export function untestedIn({ readings }: Report): { readonly call: string; readonly why: string }[] {
  const methods = readings.flatMap((reading) => reading.methods).filter(({ isTested }) => !isTested);
  return methods.map(({ call, meaning }) => ({ call, why: meaning }));
}

/** One line, to be read out. */
export function summaryOf(report: Report): string {
  const [[failure], untested] = [report.failures, untestedIn(report).map(({ call }) => call)];
  if (failure) return headlineOf(failure);
  return `All tests pass.${untested.length > 0 ? ` Not tested: ${someOf(untested)}.` : ''}`;
}
