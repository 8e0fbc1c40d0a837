// The other end of a Tester. It loads each language once, and answers one request after another.
import { testSubmission } from '../../exercises/nemo/test-submission.ts';
import type { TestRequest } from '../../grading/assess.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { loadLanguage } from '../languages.ts';
import type { TesterAnswer } from './tester.ts';

async function answer({ submission, rules }: TestRequest): Promise<TesterAnswer> {
  try {
    const language = await loadLanguage(submission.files).catch((error) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (language instanceof InputError) return { kind: 'no-compiler', reason: reasonOf(language) };
    const { report } = await testSubmission(submission.files, { language, rules });
    return { kind: 'report', report };
  } catch (error) {
    return { kind: error instanceof InputError ? 'refused' : 'broken', reason: reasonOf(error) };
  }
}

process.on('message', async (request: TestRequest) => process.send?.(await answer(request)));
process.on('disconnect', () => process.exit());
