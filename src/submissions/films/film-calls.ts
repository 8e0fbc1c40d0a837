import { joinWithAnd, shorten } from '../../text/plain.ts';
import type { StructureRole } from '../contract/roles.ts';
import type { Step, StepAction } from '../contract/step.ts';
import { describeCrash } from '../running/describe-crash.ts';
import { type Flaw, flawsOf, type ListShape, nodesOf, shapeOf } from '../structures/nodes.ts';
import { formatStep } from '../structures/steps.ts';
import { formatValue, type Mishap, type TestedClass, Trial } from '../structures/trial.ts';
import { type DrawnFields, fieldsOf } from './fields.ts';
import type { FilmedCall, NodeFilm, ThingState } from './node-film.ts';
import { NodeMemory } from './node-memory.ts';
import { NodeRecorder } from './node-recorder.ts';

/** Of more calls than this, only the last are shown step by step. */
export const MOST_FILMED_CALLS = 150;
const LONGEST_PRINT = 1000;
const NAMED_LEAKS = 3;
const SPECIAL_METHODS: Partial<Record<StepAction, string>> = {
  create: 'The constructor',
  copy: 'The copy constructor',
  destroy: 'The destructor',
};

export interface CallsToFilm {
  readonly steps: readonly Step[];
  /** How many of them only set the scene. A film in which nothing goes wrong opens after them. */
  readonly setUp: number;
  /** Whether to point out members that differ from the course's contract. A test that holds has no use for that. */
  readonly showsFlaws: boolean;
}

/** Makes the calls on the student's structure, as far as the first that goes wrong. */
export function filmCalls(subject: TestedClass, { steps, setUp, showsFlaws }: CallsToFilm): NodeFilm {
  const director = new Director(subject, showsFlaws ? shapeOf(subject) : undefined);
  const firstDetailed = steps.length - MOST_FILMED_CALLS;
  const isCutShort = !steps.every((step, i) => director.film(step, i >= firstDetailed));
  return { ...director.finish(setUp), isCutShort };
}

class Director {
  private readonly trial: Trial;
  private readonly fields: DrawnFields;
  private readonly memory: NodeMemory;
  private readonly recorder: NodeRecorder;
  private readonly calls: FilmedCall[] = [];
  private readonly flags: { tick: number; label: string }[] = [];

  constructor(
    private readonly subject: TestedClass,
    private shape: ListShape | undefined,
  ) {
    this.trial = new Trial(subject);
    this.fields = fieldsOf(subject);
    this.memory = new NodeMemory(this.trial, this.fields);
    this.recorder = new NodeRecorder(this.trial.sandbox, this.memory);
    this.trial.sandbox.watcher = this.recorder;
  }

  /** False if the film ends here. */
  film(step: Step, isDetailed: boolean): boolean {
    const { trial, recorder, subject } = this;
    const [call, madeBefore] = [this.calls.length, trial.made.length];
    const text = formatStep(step, subject.structure, subject.cast);
    recorder.begin(call, isDetailed);
    const mishap = trial.perform(step);
    recorder.settle();
    this.memory.rankNewNodes(call);

    let outcome = 'is not made';
    if (trial.made.length === madeBefore) {
      recorder.shoot(
        {
          kind: 'return',
          sentence: `${text} is not made: the course never asks for an item that is not there.`,
        },
        undefined,
      );
    } else if (typeof mishap === 'object') outcome = this.filmCrash(mishap, step);
    else {
      outcome = mishap ?? this.outcomeOf(step);
      if (isDetailed || mishap)
        this.filmReturn(`${SPECIAL_METHODS[step.action] ?? text} ${outcome}.`, step, mishap !== undefined);
    }
    const items = trial.specimens.map((specimen) => (isDetailed ? specimen?.items.slice() : undefined));
    this.calls.push({ text, outcome, items });
    return mishap === undefined;
  }

  finish(setUp: number): Omit<NodeFilm, 'isCutShort'> {
    const { calls, flags } = this;
    const { frames } = this.recorder;
    const { structureFields, nodeFields } = this.fields;
    const opensAt = flags.at(-1)?.tick ?? frames.findLastIndex(({ call }) => call < setUp) + 1;
    const { things } = this.memory;
    return {
      kind: 'nodes',
      structure: this.subject.structure,
      structureFields,
      nodeFields,
      things,
      calls,
      frames,
      flags,
      opensAt,
    };
  }

  private filmCrash(crash: Exclude<Mishap, string>, step: Step): string {
    const { fault, message, place } = describeCrash(crash, this.subject.executable);
    const isAllowed = this.trial.isRefusal(crash);
    const sentence = isAllowed ? `${message} The course allows that when there is nothing to take.` : message;
    this.recorder.shoot({ kind: isAllowed ? 'return' : 'crash', sentence, printed: this.printedBy(step) }, place);
    if (isAllowed) return 'refuses';
    this.flag(message);
    return fault === 'endless' ? 'never returns' : 'crashes';
  }

  private filmReturn(sentence: string, step: Step, isWrong: boolean): void {
    const { recorder, memory } = this;
    const flaws = this.flawsAfter(step);
    const leak = this.markLeaks();
    const remarks = [flaws[0] && `${flaws[0].text}.`, leak].filter((remark) => remark !== undefined);
    recorder.shoot(
      {
        kind: isWrong || remarks.length > 0 ? 'fault' : 'return',
        sentence: [sentence, ...remarks.map((remark, i) => (i === 0 ? `Now ${remark}` : `Also, ${remark}`))].join(' '),
        flaws: flaws.flatMap(({ address }) => memory.fieldAt(address) ?? []),
        printed: this.printedBy(step),
      },
      recorder.outermost,
    );
    // A flaw stays from call to call, and is flagged where it first shows.
    if (isWrong) this.flag(sentence);
    else if (leak || (flaws.length > 0 && this.flags.length === 0)) this.flag(recorder.frames.at(-1)?.sentence ?? '');
  }

  private flawsAfter({ action }: Step): Flaw[] {
    const { sandbox, specimens } = this.trial;
    const [first] = specimens;
    // A list that has a node when it is new has sentinels, and rules of its own.
    const isFirstCall = action === 'create' && this.calls.length === 0;
    if (isFirstCall && this.shape && first && nodesOf(this.shape, sandbox, first).length > 0) this.shape = undefined;
    const { shape } = this;
    return specimens.flatMap((specimen) => (shape && specimen ? flawsOf(shape, sandbox, specimen) : []));
  }

  /** Says which nodes can no longer be reached, if any. */
  private markLeaks(): string | undefined {
    const { graph } = this.memory;
    const lost = this.memory.lostNodes(this.calls.length);
    if (lost.length === 0) return undefined;
    const names =
      lost.length > NAMED_LEAKS ? `${lost.length} nodes` : joinWithAnd(lost.map((id) => graph.nameNode(id)));
    for (const id of lost) this.recorder.change(id, { ...(graph.states[id] as ThingState), status: 'leaked' });
    return `nothing leads to ${names}, which ${lost.length > 1 ? 'were' : 'was'} never deleted: a leak.`;
  }

  private outcomeOf({ action }: Step): string {
    const { gives } = this.subject.cast.methods[action as StructureRole] ?? {};
    const { result } = this.trial;
    if (gives === 'bool') return `gives ${result !== 0}`;
    return gives === 'item' || gives === 'number' ? `gives ${formatValue(result)}` : 'is done';
  }

  private printedBy({ action }: Step): string {
    const checked = action === 'print' ? this.trial.printed : '';
    this.trial.printed = '';
    return shorten(checked + this.trial.sandbox.salvageOutput(), LONGEST_PRINT);
  }

  private flag(label: string): void {
    this.flags.push({ tick: this.recorder.frames.length, label });
  }
}
