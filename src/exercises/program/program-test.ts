// A teacher's own test: a program, what it reads, and what it must print.
import type { Process, Program } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import type { Place, SourceFile } from '../../languages/source.ts';
import { countOf } from '../../text/plain.ts';
import { type Diagnosis, diagnoseRunError } from '../report.ts';
import { compareOutput } from './compare-output.ts';
import { type ProgramRecording, recordProgram } from './record-program.ts';
import { DEFAULT_STEP_LIMIT, runProgram } from './run-program.ts';

/** Plain data. Its texts have `\n` line ends. */
export interface ProgramTest {
  /** No other test of the course has it. It is the test's id and its title. */
  readonly name: string;
  /** Runs in place of the student's `main`. */
  readonly program?: SourceFile;
  readonly input?: string;
  /** Without it, the program may print anything. */
  readonly output?: string;
  readonly points?: number;
  /** Whether students may learn only its name, its points and whether it passes. */
  readonly isHidden?: boolean;
}

export interface ProgramTestRun {
  /** In the order in which they happen. Empty if the test passes. */
  readonly diagnoses: readonly Diagnosis[];
  readonly isOutOfSteps: boolean;
  /** What is wrong with the output, and how long `Process.output` is once that has been printed. */
  readonly wrongOutput?: { readonly message: string; readonly length: number };
}

/** A program that prints this much more than it should is stopped. */
const MAX_EXTRA_CHARACTERS = 100_000;
const LAST_LINES = 5;

/** The program can read no file, so it never sees what is expected. `share` is of the usual number of steps. */
export function runProgramTest(program: Program, test: ProgramTest, share = 1): ProgramTestRun {
  const unread = test.input ? [new TextEncoder().encode(test.input)] : [];
  const decoder = new TextDecoder();
  const prints: { end: number; length: number; place: Place | undefined }[] = [];
  let output = '';
  const process: Process = program.start({
    readInput: () => unread.pop(),
    onOutput: (bytes, isError) => {
      if (isError || test.output === undefined) return;
      output += decoder.decode(bytes, { stream: true });
      const { frames } = process;
      prints.push({ end: output.length, length: process.output.length, place: frames.at(-1)?.place });
      if (output.length <= 2 * test.output.length + MAX_EXTRA_CHARACTERS) return;
      const calls = frames.map((frame) => ({ function: frame.function.name, place: frame.place }));
      throw new RunError('endless', 'The program prints far more than it should, and was stopped.', calls);
    },
  });
  const { result, ending } = runProgram(process, [], (share * DEFAULT_STEP_LIMIT) / (process.stepCost ?? 1));
  const isCut = ending instanceof RunError;
  const difference = test.output === undefined ? undefined : compareOutput(output, test.output, isCut);
  const print = prints.find(({ end }) => end > (difference?.offset ?? Number.POSITIVE_INFINITY));
  const printed = process.output;
  process.close?.();

  const inTest = `In the test "${test.name}",`;
  const diagnoses: Diagnosis[] = [];
  if (difference) {
    const cause = print?.place && 'This line printed it, but the bug may be in the code that led there.';
    const { message, exhibits } = difference;
    diagnoses.push({ fault: 'wrong-output', place: print?.place, message: `${inTest} ${message}`, cause, exhibits });
  }
  if (isCut) {
    diagnoses.push({ ...diagnoseRunError(ending), cause: `That happens in the test "${test.name}".` });
  } else if (ending !== 0) {
    const message = `${inTest} the program ends with exit status ${ending} instead of 0.`;
    const lines = test.output === undefined ? printed.split('\n').filter(Boolean).slice(-LAST_LINES) : [];
    const exhibits = lines.length > 0 ? [{ title: 'The last lines it printed', lines }] : [];
    diagnoses.push({ fault: 'exit-status', message, exhibits });
  }
  for (const { place, blocks } of result.leaks) {
    const message = `${inTest} ${countOf(blocks, 'block')} from this line ${blocks > 1 ? 'are' : 'is'} never freed.`;
    diagnoses.push({ fault: 'leak', place, message, exhibits: [] });
  }
  const wrongOutput = difference && {
    message: `${inTest} ${difference.message}`,
    length: print?.length ?? printed.length,
  };
  return { diagnoses, isOutOfSteps: result.error?.kind === 'limit', wrongOutput };
}

/** The same run, to be watched, with a flag where its output first goes wrong. */
export function recordProgramTest(program: Program, test: ProgramTest, run: ProgramTestRun): ProgramRecording {
  const recorded = recordProgram(program, { text: test.input ?? '', isClosed: true });
  const { recording, flags, note } = recorded;
  if (!run.wrongOutput) return recorded;
  const { message, length } = run.wrongOutput;
  const step = recording.steps.output.findIndex((printed) => printed >= length);
  // A part of a long run may begin after it, or end before it.
  if (step < 0 || (step === 0 && note !== undefined)) return recorded;
  const remark = [message, recording.remarks.get(step)?.message].filter(Boolean).join(' ');
  const remarks = new Map(recording.remarks).set(step, { message: remark, isError: true });
  return { ...recorded, recording: { ...recording, remarks }, flags: [{ tick: step + 1, label: message }, ...flags] };
}
