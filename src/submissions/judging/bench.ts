import type { Executable } from '../building/build.ts';
import type { Report } from '../contract/report.ts';
import type { CourseRules } from '../contract/submission.ts';
import type { Edition } from '../roles/edition.ts';
import type { SoundBuilds } from './blame.ts';

/** A submission that has been tested, with all that it takes to run it again. */
export interface Bench {
  readonly report: Report;
  readonly rules: CourseRules;
  readonly edition: Edition;
  /** Undefined if nothing compiled. */
  readonly executable: Executable | undefined;
  readonly soundBuilds: SoundBuilds;
}
