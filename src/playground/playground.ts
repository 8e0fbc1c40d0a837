import { MemoryReplayer } from '../languages/memory-replayer.ts';
import { InputError } from '../text/problem.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { type Call, methodOf, showCall } from './call.ts';
import { createStructure, type Kind, type Method, type Structure } from './methods.ts';
import { RecordedStructure } from './recorded-structure.ts';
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
}

/** Makes calls on a real List, Stack or Queue, and plays their recording, one call a tick. */
export class Playground implements ReversibleSimulation {
  /** One for each call. */
  readonly results: readonly CallResult[];
  /** Its first step shows the new structure, so it is one tick ahead. */
  readonly memory: MemoryReplayer;

  /**
   * It starts at `tick`.
   * @throws InputError if a call cannot be made, or a limit would be passed.
   */
  constructor(
    readonly kind: Kind,
    readonly calls: readonly Call[],
    tick = 0,
  ) {
    if (calls.length > MOST_CALLS) {
      throw new InputError(`The log holds at most ${MOST_CALLS} calls. Step back, or start empty.`);
    }
    const structure = createStructure(kind);
    const recorded = new RecordedStructure(kind, structure);
    recorded.recorder.remark({ message: `new ${kind}()` });
    this.results = calls.map((call) => record(call, methodOf(kind, call), structure, recorded));
    this.memory = new MemoryReplayer(recorded.recorder.finish());
    while (this.tick < Math.max(0, tick) && this.step());
  }

  get tick(): number {
    return this.memory.tick - 1;
  }

  get isOver(): boolean {
    return this.memory.isOver;
  }

  get latest(): CallResult | undefined {
    return this.results[this.tick - 1];
  }

  get phase(): CallResult['phase'] {
    return this.latest?.phase ?? 'READS';
  }

  get size(): number {
    return this.latest?.size ?? 0;
  }

  step(): boolean {
    return this.memory.step();
  }

  stepBack(): boolean {
    return this.tick > 0 && this.memory.stepBack();
  }
}

function record(call: Call, method: Method, structure: Structure, recorded: RecordedStructure): CallResult {
  const before = structure.getSize();
  recorded.visited.clear();
  const answer = invoke(call, method, structure);
  const size = structure.getSize();
  if (size > MOST_NODES) throw new InputError(`The picture holds at most ${MOST_NODES} nodes. Take one out first.`);
  const touched = [...recorded.visited];
  if (size < before) recorded.collectGarbage();
  const isWalk = method.cost === 'O(n)';
  recorded.recorder.remark({ message: showCall(call) }, undefined, isWalk || method.reads ? touched : []);
  const phase = size > before ? 'ADDS' : size < before ? 'DELETES' : 'thrown' in answer ? 'THROWS' : 'READS';
  return { call, method, answer, phase, size, visited: isWalk ? touched.length : 0 };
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
