import { MemoryReplayer } from '../languages/memory-replayer.ts';
import { InputError } from '../text/problem.ts';
import { phaseRun } from '../timeline/phase-run.ts';
import type { ReversibleSimulation, Simulation } from '../timeline/simulation.ts';
import { type Call, methodOf } from './call.ts';
import { createStructure, type Kind, type Method, type Structure } from './methods.ts';
import { runProcedure, type Step } from './pseudocode.ts';
import { type Links, RecordedList } from './recorded-list.ts';
import { type ItemValue, readValue } from './value.ts';

export const MOST_NODES = 60;
export const MOST_CALLS = 500;

type Answer = { readonly returned: ItemValue } | { readonly printed: string } | { readonly thrown: Error };

/** What one call did. */
export interface CallResult {
  readonly call: Call;
  readonly method: Method;
  readonly answer: Answer;
  readonly phase: 'ADDS' | 'DELETES' | 'THROWS' | 'READS';
  /** How many nodes it walked over. Every walk starts at the head. */
  readonly visited: number;
  /** After the call. */
  readonly size: number;
  /** The lines that it ran. Each has a tick, after one at which the call begins. */
  readonly steps: readonly Step[];
  /** The tick after those, at which it has returned. */
  readonly end: number;
}

/** Makes calls on a list, a stack or a queue, and plays them, one line of pseudocode a tick. */
export class Playground implements ReversibleSimulation {
  /** One for each call. */
  readonly results: CallResult[] = [];
  /** Its first step shows the new structure, so it is one tick ahead. */
  readonly memory: MemoryReplayer;

  /**
   * It starts at the end of call number `made`, or `stepsLeft` ticks before.
   * @throws InputError if a call cannot be made, or a limit would be passed.
   */
  constructor(
    readonly kind: Kind,
    readonly links: Links,
    readonly calls: readonly Call[],
    made = 0,
    stepsLeft = 0,
  ) {
    if (calls.length > MOST_CALLS) {
      throw new InputError(`The log holds at most ${MOST_CALLS} calls. Step back, or start empty.`);
    }
    const [structure, list] = [createStructure(kind), new RecordedList(kind, links)];
    list.recorder.remark({ message: '' });
    for (const call of calls) this.results.push(this.record(call, structure, list));
    this.memory = new MemoryReplayer(list.recorder.finish());
    this.seek(this.endOf(made) - stepsLeft);
  }

  get tick(): number {
    return this.memory.tick - 1;
  }

  get isOver(): boolean {
    return this.memory.isOver;
  }

  /** How many calls have begun. */
  get made(): number {
    return this.tick === 0 ? 0 : this.results.findIndex(({ end }) => end >= this.tick) + 1;
  }

  /** The call that is under way, or has just returned. */
  get latest(): CallResult | undefined {
    return this.results[this.made - 1];
  }

  /** How many ticks it takes until that has returned. */
  get stepsLeft(): number {
    return this.endOf(this.made) - this.tick;
  }

  /** The lines that it has run so far. */
  get steps(): readonly Step[] {
    return this.latest?.steps.slice(0, this.tick - this.endOf(this.made - 1) - 1) ?? [];
  }

  get phase(): CallResult['phase'] {
    return this.latest?.phase ?? 'READS';
  }

  /** After the latest call that has returned. */
  get size(): number {
    return this.results.findLast(({ end }) => end <= this.tick)?.size ?? 0;
  }

  /** The tick at which this many calls have returned. */
  endOf(made: number): number {
    return this.results[Math.min(made, this.results.length) - 1]?.end ?? 0;
  }

  step(): boolean {
    return this.memory.step();
  }

  stepBack(): boolean {
    return this.tick > 0 && this.memory.stepBack();
  }

  seek(tick: number): void {
    this.memory.seek(Math.max(0, tick) + 1);
  }

  /** The same ticks without their memory, for the timeline to find its length and colors. */
  phases(): Simulation {
    const phases = this.results.flatMap(({ steps, phase }) => Array<string>(steps.length + 2).fill(phase));
    return phaseRun(phases.length, (tick) => phases[tick - 1] ?? 'READS');
  }

  /** The real class gives the answer, and the pseudocode moves the pointers in the picture. */
  private record(call: Call, structure: Structure, list: RecordedList): CallResult {
    const [name, ...typed] = call;
    const [method, before] = [methodOf(this.kind, call), list.size];
    const answer = invoke(call, method, structure);
    if (structure.getSize() > MOST_NODES)
      throw new InputError(`The picture holds at most ${MOST_NODES} nodes. Delete one first.`);

    const args = new Map(method.parameters.map((parameter, i) => [parameter, readValue(typed[i] ?? '')]));
    const isRefused = args.has('index') && !Number.isInteger(args.get('index'));
    const steps: Step[] = [];
    list.enter(name, args);
    list.recorder.remark({ message: '' });
    for (const step of isRefused ? [] : runProcedure(method.runs, list, this.links)) {
      const read = step.line.reads && list.at(step.line.reads);
      list.recorder.remark({ message: '' }, undefined, read ? [read] : []);
      steps.push(step);
    }
    list.leave();
    const { size, visited, recorder } = list;
    recorder.remark({ message: '' }, undefined, visited);
    const phase = size > before ? 'ADDS' : size < before ? 'DELETES' : 'thrown' in answer ? 'THROWS' : 'READS';
    return { call, method, answer, phase, size, visited: visited.length, steps, end: recorder.stepCount - 1 };
  }
}

function invoke([name, ...typed]: Call, { prints }: Method, structure: Structure): Answer {
  // The print methods hand just this line to the console, where the page cannot see it.
  if (prints) return { printed: structure.toString() };
  try {
    return { returned: Reflect.apply(Reflect.get(structure, name), structure, typed.map(readValue)) };
  } catch (error) {
    return { thrown: error as Error };
  }
}
