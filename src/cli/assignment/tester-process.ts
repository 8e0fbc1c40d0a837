// The other end of a Tester. It loads the compiler once, and answers one request after another.
import { testSubmission } from '../../submissions/test-submission.ts';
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
    return { kind: 'report', report: await testSubmission(submission, rules, compiler) };
  } catch (error) {
    return { kind: error instanceof InputError ? 'refused' : 'broken', reason: reasonOf(error) };
  }
}

process.on('message', async (request: TesterRequest) => process.send?.(await answer(request)));
process.on('disconnect', () => process.exit());
