import type { Report } from '../../../exercises/report.ts';
import { headlineOf } from '../../../grading/failure-text.ts';
import { someOf } from '../../../text/plain.ts';

/** The methods that no test judged, each with the reason if that is known. */
export function untestedIn({ readings, untested }: Report): { readonly call: string; readonly why?: string }[] {
  const methods = readings.flatMap((reading) => reading.methods).filter(({ isTested }) => !isTested);
  const others = untested.filter((text) => !methods.some(({ name }) => text.split(/[^\w$]/).includes(name)));
  return [...methods.map(({ call, meaning }) => ({ call, why: meaning })), ...others.map((call) => ({ call }))];
}

/** One line, to be read out. */
export function summaryOf(report: Report): string {
  const [[failure], untested] = [report.failures, untestedIn(report).map(({ call }) => call)];
  if (failure) return headlineOf(failure);
  return `All tests pass.${untested.length > 0 ? ` Not tested: ${someOf(untested)}.` : ''}`;
}
