import type { ShownProblem } from '../../text/excerpt.ts';
import { problemsOf } from '../../text/problem.ts';
import type { Messages } from './messages.ts';

/** Collects the errors of files that are opened together, since the page shows one error card at a time. */
export class OpenFailures {
  private readonly failed: { readonly name: string; readonly problems: readonly ShownProblem[] }[] = [];

  /** Gives undefined if it fails. */
  async attempt<T>(name: string, open: () => Promise<T>): Promise<T | undefined> {
    try {
      return await open();
    } catch (error) {
      this.failed.push({ name, problems: problemsOf(error) });
      return undefined;
    }
  }

  /** Of several files, each gets only its first problem. */
  show(messages: Messages): void {
    const [first, second] = this.failed;
    const firstOfEach = this.failed.map(({ name, problems }) => aboutFile(name, problems[0] as ShownProblem));
    if (second) messages.error(`${this.failed.length} files were not opened`, firstOfEach);
    else if (first) messages.error(`${first.name} was not opened`, first.problems);
  }
}

/** The same problem, for a list that is about several files. */
export function aboutFile(name: string, { message, line, excerpt }: ShownProblem): ShownProblem {
  return { message: `${name}${line === undefined ? '' : `, line ${line}`}: ${message}`, excerpt };
}
