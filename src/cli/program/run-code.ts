import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ProgramResult } from '../../exercises/program/run-program.ts';
import { DOES_NOT_COMPILE } from '../../exercises/report.ts';
import type { Place } from '../../languages/source.ts';
import { countOf, plain, someOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { startTimeLimit } from '../assignment/time-limit.ts';
import { BAD_INPUT, NEGATIVE, printErrors, printJson, printNotes } from '../output.ts';
import { loadProgram } from './load-program.ts';
import type { ProgramAnswer, ProgramRequest } from './program-worker.ts';

/** From the built command's folder, dist/node. */
const SCRIPT = './program-worker.js';
const SHOWN_CALLS = 8;
const COMPILE_SECONDS = 60;

/** Waits for the worker's answer. Steps limit the run, and only time can limit the compiler. */
export async function answerOf(worker: Worker, seconds = COMPILE_SECONDS): Promise<ProgramAnswer> {
  const late = new AbortController();
  const cancelLimit = startTimeLimit(seconds, () => late.abort());
  try {
    for await (const [message] of on(worker, 'message', { signal: late.signal })) {
      cancelLimit();
      if (typeof message === 'object') return message;
    }
  } catch (error) {
    if (!late.signal.aborted) throw error;
  } finally {
    cancelLimit();
    void worker.terminate();
  }
  return {
    refusal: `Compiling was stopped after ${seconds} seconds. Look for a template or a macro that expands forever.`,
  };
}

/** `nemo run` for a program that is not a robot's. */
export async function runCode(
  path: string,
  args: readonly string[],
  flags: { maxSteps?: number; json?: boolean },
): Promise<void> {
  const workerData: ProgramRequest = {
    ...(await loadProgram(path)),
    args,
    maxSteps: flags.maxSteps,
    keepsOutput: flags.json ?? false,
  };
  const worker = new Worker(new URL(SCRIPT, import.meta.url), { workerData, resourceLimits: { stackSizeMb: 200 } });
  const answer = await answerOf(worker);
  if ('refusal' in answer) throw new InputError(answer.refusal);
  if ('compileError' in answer) {
    const { message, hint = '', place } = answer.compileError;
    process.exitCode = BAD_INPUT;
    printErrors([{ line: place?.line, message: `${DOES_NOT_COMPILE}${message} ${hint}`.trim() }], place?.file);
    return;
  }
  const { result, output, written } = answer;
  if (written.length > 0) printNotes([`What it wrote to ${someOf(written)} was kept in memory, and is not saved.`]);
  const { status, exit, error, leaks } = result;
  if (status !== 'done') process.exitCode = NEGATIVE;
  if (!flags.json) report(result);
  const placed = (place: Place | undefined): object => ({ file: place?.file ?? null, line: place?.line ?? null });
  if (flags.json)
    printJson({
      status,
      exit,
      output: output === '' ? [] : output.replace(/\n$/, '').split('\n'),
      leaks: leaks.map(({ place, blocks }) => ({ ...placed(place), blocks })),
      error: error && { kind: error.kind, ...placed(error.place), message: error.message },
    });
}

function report({ exit, error, leaks }: ProgramResult): void {
  for (const { place, blocks } of leaks)
    printNotes(
      [
        {
          line: place.line,
          message: `Memory leak: ${countOf(blocks, 'block')} from this line ${blocks > 1 ? 'are' : 'is'} never freed.`,
        },
      ],
      place.file,
    );
  if (exit) printNotes([`The program ended with exit status ${exit}.`]);
  if (!error) return;
  const { kind, message, place, calls, related } = error;
  const advice = kind === 'limit' ? ' If it is not stuck, raise the limit with --max-steps.' : '';
  printErrors([{ line: place?.line, message: message + advice }], place?.file);
  const lines = calls
    .toReversed()
    .slice(1)
    .map((call) => `called from ${call.function.replace(/^\S+$/, '$&()')}, ${call.place.file}:${call.place.line}`);
  if (lines.length > SHOWN_CALLS) lines.splice(SHOWN_CALLS / 2, lines.length - SHOWN_CALLS, '…');
  if (related) lines.push(`${related.place.file}:${related.place.line} is ${related.label}`);
  for (const line of lines) process.stderr.write(`  ${plain(line)}\n`);
}
