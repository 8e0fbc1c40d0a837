import { type ChildProcess, fork } from 'node:child_process';
import type { Report } from '../../exercises/report.ts';
import type { SubmissionTester, TestRequest } from '../../grading/assess.ts';
import { InputError } from '../../text/problem.ts';
import { exitOnSignals } from '../signals.ts';
import { startTimeLimit } from './time-limit.ts';

/** `refused`: it is no whole submission. `broken`: the tester threw or died. `late`: it ran out of time. */
export type TesterAnswer =
  | { readonly kind: 'report'; readonly report: Report }
  | { readonly kind: 'refused' | 'broken' | 'late' | 'no-compiler'; readonly reason: string };

/** From the built command's folder, dist/node. */
const SCRIPT = './tester-process.js';
/** Runs count steps and not seconds, so only a compile that never ends comes near this. */
const TIME_LIMIT_SECONDS = 90;

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});
exitOnSignals();

/**
 * Tests one submission at a time in another process, which keeps the compiler warm and is replaced if it hangs or dies.
 * A thread would not do: when memory runs out, the system ends the whole process.
 */
export class Tester implements SubmissionTester {
  private readonly script: URL | string;
  private readonly seconds: number;
  private child: ChildProcess | undefined;

  constructor(script: URL | string = new URL(SCRIPT, import.meta.url), seconds = TIME_LIMIT_SECONDS) {
    this.script = script;
    this.seconds = seconds;
  }

  /** The report, or why this submission has none. @throws InputError if the compiler is not installed. */
  async test(request: TestRequest): Promise<Report | string> {
    let answer = await this.ask(request);
    // It may have been another submission that used up the memory, or left the compiler in a bad state.
    if (answer.kind === 'broken') answer = await this.ask(request);
    if (answer.kind === 'report') return answer.report;
    if (answer.kind === 'no-compiler') throw new InputError(answer.reason);
    if (answer.kind === 'refused') return answer.reason;
    return `Compiling and testing did not finish (${answer.reason}), so there are no results.`;
  }

  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private async ask(request: TestRequest): Promise<TesterAnswer> {
    const child = this.child?.connected ? this.child : this.start();
    let finish = (_: TesterAnswer): void => {};
    const answered = new Promise<TesterAnswer>((resolve) => {
      finish = resolve;
    });
    const died = (cause: unknown, signal?: string): void =>
      finish({
        kind: 'broken',
        reason: `the compiler stopped with ${signal ?? cause}, possibly because it ran out of memory`,
      });
    const cancelLimit = startTimeLimit(this.seconds, () =>
      finish({ kind: 'late', reason: `stopped after ${this.seconds} seconds` }),
    );
    child.on('message', finish).on('exit', died).on('error', died).send(request);

    const answer = await answered;
    cancelLimit();
    child.off('message', finish).off('exit', died).off('error', died);
    if (answer.kind === 'broken' || answer.kind === 'late') this.stop();
    return answer;
  }

  private start(): ChildProcess {
    // What it prints may hold a student's text, or a stack trace.
    const child = fork(this.script, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'], serialization: 'advanced' });
    const forget = (): boolean => running.delete(child);
    running.add(child.on('exit', forget).on('error', forget));
    this.child = child;
    return child;
  }
}
