import { dialectOf } from '../../languages/program.ts';
import { Recorder } from '../../languages/recorder.ts';
import type { Recording } from '../../languages/recording.ts';
import { RunError } from '../../languages/run-error.ts';
import type { Place } from '../../languages/source.ts';
import type { Slot } from '../../languages/values.ts';
import { countOf } from '../../text/plain.ts';
import { diagnoseRunError } from '../report.ts';
import type { Action, Call, Role, StructureName } from './contract.ts';
import { describeResult, formatResult } from './explain.ts';
import { formatCall } from './format-call.ts';
import type { Problem } from './model-run.ts';
import { ProgramRun } from './program-run.ts';
import type { TestedClass } from './tested-class.ts';

/** Of more calls than this, only the last are shown line by line, and of each only so many lines. */
const [MAX_CALLS, MAX_LINES] = [150, 200];
const SPECIAL_METHODS: Partial<Record<Action, string>> = {
  create: 'The constructor',
  copy: 'The copy constructor',
  destroy: 'The destructor',
};

export interface RecordedCall {
  /** As in `list.addToRear(10)`. */
  readonly text: string;
  /** What it came to, as in `returns 10`. */
  readonly outcome: string;
  /** Its last tick. */
  readonly end: number;
  /** What each structure should hold afterwards. */
  readonly items: readonly (readonly number[] | undefined)[];
}

/** Calls on a student's list, stack or queue, with all that they did to its memory. */
export interface CallsRecording {
  readonly kind: 'calls';
  readonly structure: StructureName;
  readonly recording: Recording;
  /** Those that are shown line by line. */
  readonly calls: readonly RecordedCall[];
  /** How many calls went well. None is made after one that does not. */
  readonly rightCalls: number;
  readonly flags: readonly { readonly tick: number; readonly label: string }[];
  /** The tick that is most worth a first look. */
  readonly opensAt: number;
}

/**
 * Makes the calls on the student's structure, as far as the first that goes wrong.
 * @param setUp how many of them only build the structure. If nothing goes wrong, the recording opens after them.
 */
export function recordCalls(subject: TestedClass, calls: readonly Call[], setUp: number): CallsRecording {
  const run = Object.assign(new ProgramRun(subject), { looksAlways: true });
  const { process } = run;
  const recorder = new Recorder(process);
  process.observer = recorder;
  const recorded: RecordedCall[] = [];
  const flags: { tick: number; label: string }[] = [];
  const leaked = new Set<Slot | undefined>();
  const isPlainCall = ({ action }: Call): boolean =>
    subject.functions !== undefined || (action === 'destroy' && 'release' in dialectOf(subject.program));
  let [opensAt, rightCalls] = [0, 0];

  for (const [i, call] of calls.entries()) {
    const isShown = i >= calls.length - MAX_CALLS;
    const [text, madeBefore, damagesBefore] = [formatCall(call, subject), run.made.length, run.damages.length];
    recorder.maxSteps = isShown ? recorder.stepCount + MAX_LINES : 0;
    const problem = run.perform(call);
    const outcome =
      run.made.length === madeBefore ? 'is skipped, because there is no such item' : outcomeOf(run, call, problem);
    const damage = run.damages[damagesBefore];
    const lost = problem || !isShown ? [] : process.leaks().filter(({ object }) => !leaked.has(object));
    for (const { object } of lost) if (leaked.add(object) && object) recorder.markLeaked(object);

    const sentences = [
      problem instanceof RunError
        ? diagnoseRunError(problem).message
        : `${(!isPlainCall(call) && SPECIAL_METHODS[call.action]) || text} ${outcome || 'is done'}.`,
      damage && `It leaves ${damage.flaw.state}. ${damage.flaw.should}.`,
      lost.length > 0 &&
        `It leaks ${countOf(lost.length, 'node')}, which nothing points to anymore and nothing deleted.`,
    ];
    const message = sentences.filter(Boolean).join(' ');
    const isError = problem ? !run.isRefusal(problem) : damage !== undefined || lost.length > 0;
    const place: Place | undefined = problem instanceof RunError ? problem.place : undefined;
    if (isShown || isError) {
      recorder.remark(
        { message, isError },
        place,
        run.flaws.map(({ slot }) => slot),
      );
      recorded.push({ text, outcome, end: recorder.stepCount, items: run.items.map((items) => items?.slice()) });
    }
    if (isError) flags.push({ tick: recorder.stepCount, label: message });
    if (i < setUp) opensAt = recorder.stepCount;
    if (problem) break;
    rightCalls++;
  }
  return {
    kind: 'calls',
    structure: subject.structure,
    recording: recorder.finish(),
    calls: recorded,
    rightCalls,
    flags,
    opensAt: flags[0]?.tick ?? opensAt,
  };
}

function outcomeOf(run: ProgramRun, call: Call, problem: Problem | undefined): string {
  if (problem instanceof RunError) {
    if (run.isRefusal(problem)) return 'refuses';
    return { endless: 'does not return', crash: 'crashes' }[diagnoseRunError(problem).fault] ?? 'cannot be called';
  }
  if (problem) return describeResult(problem, call, run.subject);
  const { returns = 'void' } = run.subject.methods[call.action as Role] ?? {};
  return ['bool', 'item', 'number'].includes(returns) ? `returns ${formatResult(run.result, call, run.subject)}` : '';
}
