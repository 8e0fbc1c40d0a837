import { type Draft, endingOf } from '../../projects/assignment/draft.ts';
import { requireComplete, studentsProject } from '../../projects/assignment/write-draft.ts';
import { reasonOf } from '../../text/problem.ts';
import { OPENED_PROJECT_ID } from '../code/project/served-project.ts';
import { compilerForSavedPage } from '../code/worker/compiler-source.ts';
import { NO_COMPILER } from '../code/worker/protocol.ts';
import type { Page } from '../frame/page.ts';
import type { Downloads } from '../share/downloads.ts';
import { requireBuiltPage, writePage } from '../share/saved-page.ts';
import { explained, section } from '../share/section.ts';
import { stemOfDraft, teachersZip } from './draft-document.ts';
import type { DraftSession } from './draft-session.ts';

export const HOW_TO_GET_COMPILER =
  'C and C++ need the compiler, which this page does not have. Download your zip, and open it in a copy of Stacked Nemo that was saved “with the C++ compiler” (about 40 MB). The manual explains how to get one.';

export const needsCompiler = (draft: Draft): boolean => endingOf(draft).startsWith('c');

export function saveSection(page: Page, session: DraftSession, downloads: Downloads): HTMLElement {
  const forStudents = downloads.button('Save for students', async (task) => {
    const { draft } = session;
    // The zip keeps only this much of the name, so the file stays the same assignment when it is made from that.
    const stem = stemOfDraft(draft);
    const project = { ...(await studentsProject(draft, stem)), hideCode: page.preferences.values.hideCode };
    requireBuiltPage();
    const compiler = needsCompiler(draft)
      ? await compilerForSavedPage(task).catch((error) => {
          throw reasonOf(error) === NO_COMPILER ? new Error(HOW_TO_GET_COMPILER) : error;
        })
      : undefined;
    const file = writePage(OPENED_PROJECT_ID, project, compiler);
    return { name: `${stem}.html`, file, remark: 'Hand this one out.' };
  });
  forStudents.classList.add('primary');
  const forTeacher = downloads.button('Download my zip', async () => {
    requireComplete(session.draft);
    return { ...teachersZip(session.draft), remark: 'Keep this one to yourself.' };
  });
  return section(
    'Hand out',
    explained(forStudents, 'One HTML file that works offline. Students write, test and see their points in it.'),
    explained(forTeacher, 'For grading, and to open here again. It has the starter, the points and the hidden tests.'),
  );
}
