import type { Failure } from '../../exercises/report.ts';
import type { GradeRow } from '../../grading/grade-class.ts';
import { hideName } from '../../grading/hide-name.ts';
import { NO_PROJECT } from '../../projects/project.ts';
import { givenOrigin } from '../../timeline/origin.ts';
import { createCodeTab } from '../code/code-tab.ts';
import { ProjectSession } from '../code/project/project-session.ts';
import { firstFailed } from '../code/running/choice.ts';
import { Runner } from '../code/running/runner.ts';
import { button, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import type { Shared } from '../mazes/shared.ts';
import { icon } from '../widgets/icons.ts';
import type { ClassRun } from './class-run.ts';

export interface StudentTab extends Tab {
  /** Runs the tests, and goes to the one that shows this failure, or else the first. */
  showWork(row: GradeRow, run: ClassRun, failure?: Failure): void;
}

/**
 * A second My code, so that the teacher's own project stays as it is. It has no documents, so nothing of it can get
 * into My work, a link or a saved page.
 */
export async function createStudentTab(page: Page, shared: Shared): Promise<StudentTab> {
  const session = new ProjectSession();
  const runner = new Runner(page, session, shared.session);
  const tab = await createCodeTab(page, shared, session, runner);
  tab.settings.classList.add('student-side');
  tab.settings.prepend(
    h('p', { class: 'hint' }, 'This is a student’s code. Your edits are not saved, and do not change the score.'),
  );
  const goBack = (): void => page.choose('class');
  const refuse = (): unknown => page.messages.note('To open your own files, go to My code.');
  const enter = tab.enter?.bind(tab);
  const differences: Partial<Tab> & Pick<StudentTab, 'showWork'> = {
    documents: [],
    codeFiles: undefined,
    opener: { openFiles: refuse, paste: refuse },
    actions: [
      button([icon('back'), 'Back to the class'], goBack),
      button([icon('play'), 'Run'], () => runner.run(), { class: 'primary' }),
    ],
    // It is empty after a reload.
    enter: () => (session.isEmpty ? goBack() : enter?.()),
    showWork({ student, grade: { assessment } }, { assignment, required }, failure) {
      if (!assessment.report) return;
      const files = assessment.submission.files.map((file) => hideName(file, student.name));
      const methods = required && Object.keys(required.methods).length > 0 ? required.methods : undefined;
      const rules = { ...assignment.rules, required: methods ?? assignment.rules.required };
      session.open('A student’s code', { ...NO_PROJECT, files, rules }, givenOrigin());
      const test = firstFailed(failure ? { ...assessment.report, failures: [failure] } : assessment.report);
      session.view.choice = test && { part: test.part, test: test.id };
      runner.runTests();
    },
  };
  return Object.assign(tab, differences);
}
