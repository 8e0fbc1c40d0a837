// The other end of a Tester. It loads the compiler once, and answers one request after another.
import { testSubmission } from '../../exercises/nemo/test-submission.ts';
import { cppLanguage } from '../../languages/cpp/index.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { loadCompiler } from '../compiler.ts';
import type { TesterAnswer, TesterRequest } from './tester.ts';

async function answer({ submission, rules }: TesterRequest): Promise<TesterAnswer> {
  try {
    const compiler = await loadCompiler().catch((error) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (compiler instanceof InputError) return { kind: 'no-compiler', reason: reasonOf(compiler) };
    const { report } = await testSubmission(submission.files, { language: cppLanguage(compiler), rules });
    return { kind: 'report', report };
  } catch (error) {
    return { kind: error instanceof InputError ? 'refused' : 'broken', reason: reasonOf(error) };
  }
}

process.on('message', async (request: TesterRequest) => process.send?.(await answer(request)));
process.on('disconnect', () => process.exit());
