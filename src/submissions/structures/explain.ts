import { formatNumber } from '../../text/plain.ts';
import type { Site } from '../building/sites.ts';
import type { Failure } from '../contract/report.ts';
import type { Step } from '../contract/step.ts';
import { barePlace, describeCrash, nameLine, studentsCalls } from '../running/describe-crash.ts';
import { type Autopsy, flawBehind, type StepRecord } from './autopsy.ts';
import type { Flaw } from './nodes.ts';
import { formatStep } from './steps.ts';
import type { Mishap, TestedClass } from './trial.ts';

const SHOWN_STEPS = 14;
const OUTCOMES: Readonly<Record<string, string>> = { endless: 'never returns', compile: 'cannot be called' };

/** A failure, and the methods that ran in the step at fault, the outermost first. */
export interface Explanation {
  readonly failure: Failure;
  readonly methods: readonly string[];
  /** Whether it is a crash that no earlier step led to, which is worth showing wherever it is. */
  readonly isOwnLine?: boolean;
}

type CallEvidence = Pick<Failure, 'calls' | 'exhibits'>;
type Blame = { readonly record?: StepRecord; readonly site: Site | undefined; readonly cause?: string };

const methodsOf = (record?: StepRecord): string[] =>
  record?.methods.map(({ routine }) => `${routine.routine} ${routine.line}`) ?? [];

/** Puts into words what an autopsy found. */
export class Explainer {
  constructor(
    private readonly subject: TestedClass,
    private readonly autopsy: Autopsy,
  ) {}

  mishap(mishap: Mishap): Explanation {
    const { records } = this.autopsy;
    const last = records.at(-1) as StepRecord;
    const behind = flawBehind(records);
    const blame = behind ? this.blameFlaw(behind.flaw, behind.index) : this.blameLast(last, typeof mishap === 'string');
    if (typeof mishap === 'string') {
      const message = `${this.format(last.step)} ${mishap}.`;
      const failure = this.failure('wrong-result', message, blame, this.evidence(records.length, mishap));
      return { failure, methods: methodsOf(blame.record) };
    }
    const { exhibits, ...crash } = describeCrash(mishap, this.subject.executable);
    const { calls, exhibits: shown } = this.evidence(records.length, OUTCOMES[crash.fault] ?? 'crashes');
    const part = this.subject.structure;
    const failure = { ...crash, part, cause: blame.cause, calls, exhibits: [...shown, ...exhibits] };
    return { failure, methods: methodsOf(blame.record), isOwnLine: !behind };
  }

  /** The step at `index` left the list's pointer `name` on a node that `deleter` deleted, or else without a value. */
  dangling(index: number, name: string, deleter: Site | undefined): Failure {
    const record = this.autopsy.records[index] as StepRecord;
    const how = deleter ? 'pointing to a node that was deleted' : 'without a value';
    const cause = `After every call, ${name} must point to a node of the list, or be nullptr if it is empty.`;
    const behind = flawBehind(this.autopsy.records.slice(0, index + 1));
    const site = deleter ?? record.methods[0]?.routine;
    const blame = behind ? this.blameFlaw(behind.flaw, behind.index) : { record, site, cause };
    const message = `${this.format(record.step)} leaves ${name} ${how}.`;
    return this.failure('wrong-result', message, blame, this.evidence(index + 1, `leaves ${name} behind`));
  }

  leak(): Failure {
    const { records, leaked } = this.autopsy;
    const { block, step } = leaked.at(-1) as Autopsy['leaked'][number];
    const site = studentsCalls(block.madeIn, this.subject.executable).at(-1);
    const message = `The node that ${site?.routine ?? 'the program'}() makes on this line is never deleted.`;
    const blame = { site, cause: this.howLost(block.address, step, site) };
    return this.failure('leak', message, blame, this.evidence(records.length, 'a node is left'));
  }

  /** Names the first step after which a node could not be reached from the head. */
  private howLost(node: number, madeAt: number, maker: Site | undefined): string | undefined {
    const { records } = this.autopsy;
    const loser = records.slice(madeAt).find(({ after }) => after && !after.nodes.has(node));
    const method = loser?.methods[0]?.routine;
    if (!loser || !method) return undefined;
    const where = nameLine(method, maker);
    if (loser.step.action === 'destroy') return `The destructor, at ${where}, must delete every node.`;
    const call = `${this.format(loser.step)}, at ${where},`;
    if (loser !== records[madeAt]) return `${call} takes it out of the list, but does not delete it.`;
    const advice = 'Link it in, or, if the pointer only walks along the list, leave out the new.';
    return `When ${call} returns, that node is not in the list. ${advice}`;
  }

  private blameFlaw({ address, text }: Flaw, index: number): Blame {
    const { records } = this.autopsy;
    const record = records[index] as StepRecord;
    const [method, written] = [record.methods[0]?.routine, record.writes.get(address)];
    const site = written ?? method;
    const helpers = Array.from(record.helpers, (helper) => `${helper.routine} (${nameLine(helper, method)})`);
    const calls = helpers.length > 0 ? `, and calls ${helpers.join(' and ')}` : '';
    let hint = method ? `That method begins at ${nameLine(method)}${calls}.` : '';
    if (method && record.isIdle) hint = this.unwritten(method);
    if (written) hint = `It was last set on ${nameLine(written)}.`;
    return { record, site, cause: `After ${this.format(record.step)}, ${text}. ${hint}`.trim() };
  }

  /** The failing step met no flaw. Either it is at fault itself, or the nodes cannot be read. */
  private blameLast(record: StepRecord, isResult: boolean): Blame {
    const { records, trial } = this.autopsy;
    const site = record.methods[0]?.routine;
    if (!isResult || !site) return { record, site };
    const lost = trial.sandbox.withoutReturn[0]?.routine;
    if (lost) return { record, site: lost, cause: `${lost.routine} needs a return on every path.` };
    if (record.isIdle) return { record, site, cause: this.unwritten(site) };
    if (records.at(-2)?.after?.flaws.length === 0) {
      const fault = `the fault is in ${site.routine} or what it calls.`;
      // A member that is neither an end nor the size may have been left wrong unseen.
      const so = this.autopsy.shape?.hasOtherMembers ? '. A guess:' : ', so';
      return { record, site, cause: `The nodes were right before this call${so} ${fault}` };
    }
    const idle = records.find(({ methods, isIdle, step }) => methods[0] && isIdle && step.action !== 'create');
    const method = idle?.methods[0]?.routine;
    return { record: idle, site: method, cause: method && this.unwritten(method) };
  }

  private unwritten({ routine }: Site): string {
    return `${routine} does not use any member of the ${this.subject.structure} in this call. If it is still to be written, write it first.`;
  }

  private failure(fault: string, message: string, { site, cause }: Blame, evidence: CallEvidence): Failure {
    return { part: this.subject.structure, fault, place: site && barePlace(site), message, cause, ...evidence };
  }

  private format(step: Step): string {
    return formatStep(step, this.subject.structure, this.subject.cast);
  }

  /** The first `count` steps, with what came of the last. */
  private evidence(count: number, outcome: string): CallEvidence {
    const calls = this.autopsy.records.slice(0, count).map(({ step }) => step);
    const lines = calls.map((step, i) => {
      const [text, isLast] = [this.format(step), i === count - 1];
      if (step.action === 'destroy') return `// ${text.split('.')[0]} goes out of scope${isLast ? `: ${outcome}` : ''}`;
      return isLast ? `${text};  // ${outcome}` : `${text};`;
    });
    const skipped = lines.length - SHOWN_STEPS;
    if (skipped > 1) lines.splice(SHOWN_STEPS / 2, skipped, `// … ${formatNumber(skipped)} more calls`);
    return { calls, exhibits: [{ title: 'These calls show it', lines }] };
  }
}
