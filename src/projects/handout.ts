import type { Assignment } from '../grading/assess.ts';
import { hiddenTestOf, type StudentsAssignment } from '../grading/own-grade.ts';

/** An assignment as a page holds it. Its starter also has the files that are no code, such as the README. */
export interface Handout extends StudentsAssignment {
  /** Set in a file for students. With the starter, it tells whose work the file reopens on. */
  readonly id?: string;
}

/** Every assignment gets into a page through here, which keeps only the name and the points of a hidden test. */
export function handoutOf(assignment: Assignment & Partial<StudentsAssignment>, id?: string): Handout {
  const { rules, course, starter, hidden = [] } = assignment;
  const [shown = [], secret = []] = [false, true].map((wanted) =>
    rules.tests?.filter(({ isHidden = false }) => isHidden === wanted),
  );
  const tests = shown.length > 0 ? shown : undefined;
  return {
    id,
    rules: { ...rules, tests, hasOnlyTests: tests && rules.hasOnlyTests },
    course: course && { points: course.points, required: course.required },
    starter,
    hidden: [...secret, ...hidden].map(hiddenTestOf),
  };
}
