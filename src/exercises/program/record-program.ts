import { stepsOfLeaks } from '../../languages/leak-steps.ts';
import type { Process, Program } from '../../languages/program.ts';
import { Recorder } from '../../languages/recorder.ts';
import type { Recording } from '../../languages/recording.ts';
import { RunError } from '../../languages/run-error.ts';
import { nameLine } from '../../languages/source.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Flag } from '../../timeline/timeline.ts';
import { causesOf } from './causes.ts';
import { type ProgramResult, runProgram } from './run-program.ts';

const MAX_RECORDED_STEPS = 1_000_000;
/** Of a run that is too long to record and then crashes or waits, so many calls and turns of loops before its end are shown. */
const STEPS_BEFORE_THE_END = 20_000;

/** What a program is given. The same gives the same run, so to go on with more input it is simply run again. */
export interface ProgramInput {
  /** Whole lines. */
  readonly text: string;
  /** Whether the input ends there. If not, a program that wants more waits for it. */
  readonly isClosed?: boolean;
  /** For `main`, as on a command line. Quotes keep words together. */
  readonly args?: string;
  /** The files that it may read, by their paths. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

/** A run of a program, with all that it did to its memory. */
export interface ProgramRecording {
  readonly kind: 'program';
  readonly recording: Recording;
  readonly result: ProgramResult;
  /** Each line of input that was read: how much had been printed by then, and the first tick after it. */
  readonly echoes: readonly { readonly text: string; readonly output: number; readonly tick: number }[];
  readonly writtenFiles: ReadonlyMap<string, Uint8Array>;
  /** The error, or for each of the result's leaks the step at which the first of its blocks is lost. */
  readonly flags: readonly Flag[];
  /** The earlier steps at which an error began. */
  readonly causes: readonly Flag[];
  /** Which part of a long run it has. */
  readonly note: string | undefined;
}

export function recordProgram(program: Program, input: ProgramInput, maxSteps = MAX_RECORDED_STEPS): ProgramRecording {
  const first = record(program, input, maxSteps, 0);
  const { note, result } = first.recorded;
  // What is wrong with a loop that does not end shows in its first turns.
  if (note === undefined || result.status === 'done' || result.status === 'limit') return first.recorded;
  const last = record(program, input, maxSteps, Math.max(1, first.steps - STEPS_BEFORE_THE_END));
  return { ...last.recorded, note: 'The run is too long to show in full, so only its last steps are shown.' };
}

/** @param from how many of the program's own steps to pass over */
function record(
  program: Program,
  input: ProgramInput,
  maxSteps: number,
  from: number,
): { recorded: ProgramRecording; steps: number } {
  const lines = input.text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const echoes: ProgramRecording['echoes'][number][] = [];
  let hasReadAll = false;
  const process: Process = program.start({
    readFile: (path) => (Object.hasOwn(input.files ?? {}, path) ? input.files?.[path] : undefined),
    readInput: () => {
      const text = lines[echoes.length];
      hasReadAll = text === undefined && input.isClosed === true;
      if (hasReadAll) return undefined;
      const calls = process.frames.map((frame) => ({ function: frame.function.name, place: frame.place }));
      if (text === undefined) throw new RunError('input', 'The program is waiting for input.', calls);
      echoes.push({ text, output: process.output.length, tick: recorder.stepCount + 1 });
      return new TextEncoder().encode(text);
    },
  });
  const recorder = new Recorder(process);
  recorder.maxSteps = maxSteps;
  // Once it is full, the program goes on at its full speed.
  recorder.onFull = () => Object.assign(process, { observer: undefined });
  if (from > 0) process.setAlarm(from, () => Object.assign(process, { observer: recorder }));
  else process.observer = recorder;

  const args = Array.from(input.args?.matchAll(/"([^"]*)"|\S+/g) ?? [], ([word, quoted]) => quoted ?? word);
  const { result, ending } = runProgram(process, args);
  const isCut = recorder.isFull;
  const { error, exit, status } = result;
  const { badSlot, object } = ending instanceof RunError ? ending.details : {};
  const isError = status === 'error' || status === 'limit';
  const reason = status === 'limit' && hasReadAll ? ' Its input has ended, so each read fails.' : '';
  const message = (error?.message ?? `The program has ended, with exit status ${exit}.`) + reason;
  if (isCut) recorder.conclude({ message: `The picture stops here. ${message}`, isError });
  else recorder.remark({ message, isError }, error?.place, badSlot ? [badSlot] : []);
  const flags = isError && error ? [{ tick: recorder.stepCount, label: error.message }] : [];

  let recording = recorder.finish();
  const leaks =
    status === 'done' && !isCut
      ? process.leaks().map((leak) => ({ ...leak, id: recorder.idIfKnown(leak.object) }))
      : [];
  if (leaks.length > 0) {
    const lost = stepsOfLeaks(recording, new Set(leaks.flatMap(({ id }) => id ?? [])));
    const remarks = new Map(recording.remarks);
    for (const { place, blocks } of result.leaks) {
      const steps = leaks.flatMap((leak) =>
        nameLine(leak.place) === nameLine(place) ? (lost.get(leak.id ?? -1) ?? []) : [],
      );
      const step = steps.reduce((earliest, one) => Math.min(earliest, one), recorder.stepCount - 1);
      const label = `Memory leak: the last pointer to a block from ${nameLine(place)} is lost here.${blocks > 1 ? ` In all, ${formatNumber(blocks)} of its blocks are never freed.` : ''}`;
      remarks.set(step, { message: [remarks.get(step)?.message, label].filter(Boolean).join(' '), isError: true });
      flags.push({ tick: step + 1, label });
    }
    recording = { ...recording, leaks: lost, remarks };
  }
  const note = isCut
    ? `The run is too long to show in full, so only its first ${formatNumber(recorder.stepCount - 1)} steps are shown.`
    : undefined;
  return {
    steps: process.steps,
    recorded: {
      kind: 'program',
      recording,
      result,
      echoes,
      writtenFiles: process.writtenFiles(),
      flags,
      causes: causesOf(recording, recorder.idIfKnown(badSlot), recorder.idIfKnown(object)),
      note,
    },
  };
}
