import type { Argument, Process } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import type { FunctionInfo, Type } from '../../languages/types.ts';
import { isPointer, isUnset, NO_RESULT, type Slot, targetOf, type Value } from '../../languages/values.ts';
import { type Call, FIRST_ITEM, type Role } from './contract.ts';
import { textOf } from './items.ts';
import type { Driver } from './model-run.ts';
import { membersOf, NodeReader, nodeAt } from './nodes.ts';
import { CAPACITY, type Method, methodOfKind, type TestedClass, variableNameOf } from './tested-class.ts';

/** Enough for a method that is quadratic where it could be constant, and prints as it goes. */
const stepsFor = (size: number): number => 20_000 + 3000 * size + 5 * size ** 2;

export class MissingMethod extends RunError {
  constructor(readonly role: Role) {
    super('compile', 'A method is missing.', []);
  }
}

/** Makes the contract's calls on a student's structure, whatever form it has. */
export class ProgramDriver implements Driver {
  /** The structure and the other one, or the variables that lead to them. */
  readonly objects: (Slot | undefined)[] = [];
  /** For those that exist and have nodes. */
  readonly readers: (NodeReader | undefined)[] = [];
  /** The variable that a method puts an item in. */
  private out: Slot | undefined;

  constructor(
    private readonly subject: TestedClass,
    private readonly process: Process,
  ) {}

  perform(call: Call, size: number): unknown {
    const { subject, process, objects, readers } = this;
    const { action, onOther } = call;
    const at = onOther ? 1 : 0;
    const [self, source] = [objects[at] as Slot, objects[1 - at] as Slot];
    process.stepLimit = stepsFor(size);
    switch (action) {
      case 'create':
      case 'copy':
        if (action === 'create') this.create({ ...call, item: subject.items.fit(FIRST_ITEM) });
        else {
          const name = variableNameOf(subject, onOther);
          objects[at] = process.create(name, subject.type, methodOfKind(subject, 'copy-constructor'), [source]);
        }
        readers[at] = subject.shape && new NodeReader(() => this.members(at), subject.shape, subject.items);
        return undefined;
      case 'assign':
      case 'assignSelf':
        return process.call(methodOfKind(subject, 'assignment') as FunctionInfo, self, [
          action === 'assign' ? source : self,
        ]);
      case 'destroy':
        readers[at] = undefined;
        if (!subject.destroyer) return subject.functions ? undefined : process.destroy(self);
        this.call(subject.destroyer, call);
        // A struct is for its owner to free, and a head is of no more use.
        return subject.functions?.variable?.isNode ? process.assign?.(self, null) : undefined;
    }
    const method = subject.methods[action as Role];
    if (!method) throw new MissingMethod(action as Role);
    const isPrinted = action === 'print' || method.returns === 'printed';
    const printedBefore = isPrinted ? process.output.length : 0;
    const result = this.call(method, call);
    if (isPrinted) return process.output.slice(printedBefore) + (method.conventions ? textOf(result) : '');
    return method.conventions ? this.interpret(result, method, call) : result;
  }

  contents(onOther = false): readonly Value[] | undefined {
    return this.readers[onOther ? 1 : 0]?.contents();
  }

  /** The variables that make up a structure, apart from its nodes. */
  members(at = 0): Slot[] {
    const object = this.objects[at];
    const isHead = this.subject.functions?.variable?.isNode;
    const own = !object ? [] : isHead ? [object] : membersOf([targetOf(object.read()) ?? object]);
    const globals = this.subject.isGlobal ? this.process.globals().filter(({ region }) => region === 'global') : [];
    return [...own, ...membersOf(globals, true)];
  }

  private create(call: Call): void {
    const { subject, process, objects } = this;
    const { maker, functions } = subject;
    const [at, name] = [call.onOther ? 1 : 0, variableNameOf(subject, call.onOther)];
    if (!functions) {
      objects[at] = process.create(name, subject.type, maker?.info, maker && this.argumentsOf(maker, call));
      return;
    }
    const variable = functions.variable && process.declare?.(name, functions.variable.type);
    objects[at] = variable;
    // A function that sets up a struct must set all of it.
    if (variable && (!maker || variable.type.kind === 'pointer')) process.assign?.(variable, null);
    if (maker) this.call(maker, call);
  }

  private call(method: Method, call: Call): Value {
    const { subject, process } = this;
    const self = this.objects[call.onOther ? 1 : 0];
    const result = process.call(method.info, subject.functions ? undefined : self, this.argumentsOf(method, call));
    if (self && method.returns === 'structure') process.assign?.(self, result);
    return method.takes.includes('out') ? (this.out as Slot).read() : result;
  }

  private argumentsOf({ info, takes, conventions }: Method, { onOther, index = 0, item = 0 }: Call): Argument[] {
    const self = this.objects[onOther ? 1 : 0] as Slot;
    return info.parameters.map((type, i): Argument => {
      switch (takes[i]) {
        case 'item':
          return this.subject.items.argument(item);
        case 'number':
          return index + (conventions?.firstIndex ?? 0);
        case 'capacity':
          return CAPACITY;
        case 'address':
          return self;
        case 'structure':
          return self.type.kind === 'pointer' ? (targetOf(self.read()) ?? null) : self;
        case 'out':
          return this.emptyOut(type.kind === 'pointer' ? type.target : type);
        default:
          return 0;
      }
    });
  }

  private emptyOut(type: Type): Slot {
    this.out ??= this.process.declare?.('item', type) as Slot;
    this.process.assign?.(this.out, null);
    return this.out;
  }

  /** An item may come as itself, in its node or behind a pointer, and a yes as anything that an `if` takes for one. */
  private interpret(result: Value, { info, returns }: Method, { action, item }: Call): Value {
    const { items } = this.subject;
    if (action === 'size' || action === 'find') return result;
    const target = targetOf(result);
    const found = [target && nodeAt(target)?.item?.read(), result, target?.read()]
      .map((value) => (value === undefined ? value : items.read(value)))
      .find((value) => typeof value === 'number');
    if (action !== 'isEmpty' && action !== 'contains') return found ?? result;
    if (isUnset(result) || (result === NO_RESULT && info.result.kind !== 'unknown')) return result;
    return returns === 'item' ? found === item : isPointer(result) || (typeof result !== 'object' && Boolean(result));
  }
}
