import type { Site } from '../building/sites.ts';
import type { Step } from '../contract/step.ts';
import type { Allocation } from '../running/heap-memory.ts';
import { type Flaw, flawsOf, type ListShape, nodesOf } from './nodes.ts';
import { type Mishap, type TestedClass, Trial } from './trial.ts';

/** What the student's code did in one step. */
export interface StepRecord {
  readonly step: Step;
  /** The structure's own methods that ran, the outermost first, each with the line that called it. */
  readonly methods: { readonly routine: Site; readonly caller: Site | undefined }[];
  /** Those of them, but for the outermost, that wrote to a member. */
  readonly helpers: Set<Site>;
  /** Whether it neither read nor wrote any member. */
  isIdle: boolean;
  /** The addresses that were read, the latest last. */
  readonly reads: number[];
  /** The line of the outermost method that last wrote each address, itself or through a method of a node. */
  readonly writes: Map<number, Site>;
  /** How the nodes were afterwards. Undefined if the step failed, or if the nodes cannot be read. */
  after?: { readonly flaws: readonly Flaw[]; readonly nodes: ReadonlySet<number> };
}

export interface Autopsy {
  readonly records: readonly StepRecord[];
  readonly mishap: Mishap | undefined;
  /** What was made and never deleted, each with the index of the step that made it. */
  readonly leaked: readonly { readonly block: Allocation; readonly step: number }[];
  readonly trial: Trial;
  readonly shape: ListShape | undefined;
}

/** Runs steps again while watching everything, which is too slow for every scenario. */
export function autopsyOf(
  subject: TestedClass,
  steps: readonly Step[],
  shape: ListShape | undefined,
  trial = new Trial(subject),
): Autopsy {
  const { sandbox, made } = trial;
  const records: StepRecord[] = [];
  const current = (): StepRecord => {
    records[made.length - 1] ??= {
      step: made.at(-1) as Step,
      methods: [],
      helpers: new Set(),
      isIdle: true,
      reads: [],
      writes: new Map(),
    };
    return records[made.length - 1] as StepRecord;
  };
  /** For each call under way, the method if it is the structure's own. */
  const own: (Site | undefined)[] = [];
  sandbox.watcher = {
    enter(routine, self) {
      const object = sandbox.heap.blockAt(self)?.address;
      const isOwn = trial.specimens.some((specimen) => specimen !== undefined && specimen.address === object);
      own[sandbox.stack.depth] = isOwn ? routine : undefined;
      if (isOwn) current().methods.push({ routine, caller: sandbox.stack.here });
    },
    touch({ routine }, address, isWrite) {
      const record = current();
      const { reads, writes } = record;
      record.isIdle = false;
      if (!isWrite) return void reads.push(address);
      // A member is reported as it is found, before it is known that it will only be written.
      if (reads.at(-1) === address) reads.pop();
      const writer = own.slice(1, sandbox.stack.depth).findLast(Boolean);
      if (writer) record.helpers.add(writer);
      // What a node's constructor sets is a default, and no decision of the student's.
      const isDirect = !writer && routine !== shape?.nodeClass;
      if (isDirect) writes.set(address, sandbox.stack.calls()[0] as Site);
      else writes.delete(address);
    },
  };

  let readable = shape;
  const earlier = new Set(sandbox.heap.live);
  const madeBy = new Map<Allocation, number>();
  trial.afterStep = ({ action }) => {
    const record = current();
    for (const block of sandbox.heap.live) if (!madeBy.has(block)) madeBy.set(block, made.length - 1);
    const known = readable;
    if (!known) return;
    const specimens = trial.specimens.filter((specimen) => specimen !== undefined);
    const nodes = new Set(specimens.flatMap((specimen) => nodesOf(known, sandbox, specimen)));
    // A list that has a node when it is new has sentinels, and rules of its own.
    if (action === 'create' && made.length === 1 && nodes.size > 0) readable = undefined;
    else record.after = { nodes, flaws: specimens.flatMap((specimen) => flawsOf(known, sandbox, specimen)) };
  };
  const mishap = trial.run(steps);
  if (made.length > 0) current();
  const lost = [...sandbox.heap.live].filter((block) => !earlier.has(block));
  return { records, mishap, trial, shape, leaked: lost.map((block) => ({ block, step: madeBy.get(block) ?? 0 })) };
}

/** The flaw that the last step read, and the index of the step that left it; or the flaw that that step read, and so on. */
export function flawBehind(records: readonly StepRecord[]): { flaw: Flaw; index: number } | undefined {
  const flawAt = (index: number, address: number): Flaw | undefined =>
    records[index]?.after?.flaws.find((flaw) => flaw.address === address);
  let index = records.length - 2;
  const address = records.at(-1)?.reads.findLast((one) => flawAt(index, one));
  if (address === undefined) return undefined;
  while (flawAt(index - 1, address)) index--;
  return flawBehind(records.slice(0, index + 1)) ?? { flaw: flawAt(index, address) as Flaw, index };
}
