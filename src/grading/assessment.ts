import { PARTS } from '../exercises/nemo/rules.ts';
import type { Part, Report } from '../exercises/report.ts';
import { countOf } from '../text/plain.ts';
import type { Intake } from './intake.ts';

/** A submission with the report on it. */
export interface Tested extends Intake {
  readonly report: Report;
}

/** Why something that was handed in has no report. */
interface Untested {
  readonly report?: undefined;
  readonly obstacle: string;
  /** It has none of the files that students write. */
  readonly isEmpty?: boolean;
}

export type Assessment = Tested | Untested;

/** As in `13 of 19 tests`. */
export function tallyOf({ tests }: Report, part: Part): string {
  const own = tests.filter((test) => test.part === part);
  const passing = own.filter(({ failures }) => failures.length === 0).length;
  const ran = own.some(({ failures }) => failures[0]?.fault !== 'compile');
  return ran ? `${passing} of ${countOf(own.length, 'test')}` : 'could not run';
}

/** The object that `--json` prints. */
export function summarize(assessment: Assessment): object {
  const { report } = assessment;
  if (report === undefined) {
    const failure = {
      part: null,
      fault: 'unreadable',
      file: null,
      line: null,
      tick: null,
      message: assessment.obstacle,
    };
    return {
      ok: false,
      search: null,
      parts: Object.fromEntries(PARTS.map((part) => [part, null])),
      failures: [failure],
      readings: [],
    };
  }
  return {
    ok: report.ok,
    search: report.search,
    parts: Object.fromEntries(PARTS.map((part) => [part, report.parts[part]])),
    failures: report.failures.map(({ part, fault, place, tick, message, cause }) => ({
      part,
      fault,
      file: place?.file ?? null,
      line: place?.line ?? null,
      tick: tick ?? null,
      message: cause === undefined ? message : `${message} ${cause}`,
    })),
    readings: report.readings.map(({ part, name, firstIndex, methods }) => ({
      part,
      name,
      firstIndex: firstIndex ?? null,
      methods: methods.map(({ call, role, meaning, isTested }) => ({
        call,
        role: role ?? null,
        meaning,
        tested: isTested,
      })),
    })),
  };
}
