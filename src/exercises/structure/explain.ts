import { type RelatedPlace, RunError } from '../../languages/run-error.ts';
import { nameLine } from '../../languages/source.ts';
import type { FunctionInfo } from '../../languages/types.ts';
import { NO_RESULT } from '../../languages/values.ts';
import { formatNumber, quote } from '../../text/plain.ts';
import { diagnoseMissing } from '../bindings.ts';
import { type Diagnosis, diagnoseRunError, type Exhibit, WHERE_IT_THEN } from '../report.ts';
import { type Call, isAdd, isDelete, isReader, type Role, takesIndex } from './contract.ts';
import { formatCall, nullOf } from './format-call.ts';
import type { Problem, WrongResult } from './model-run.ts';
import { formatValue } from './node-flaws.ts';
import { isCount } from './nodes.ts';
import { MissingMethod } from './program-driver.ts';
import type { Damage } from './program-run.ts';
import { ROLES } from './roles.ts';
import type { TestedClass } from './tested-class.ts';
import type { CallTrace, TracedRun } from './traced-run.ts';

const SHOWN_CALLS = 14;

export function formatResult(result: unknown, { action }: Call, { methods, items }: TestedClass): string {
  return formatValue(result, methods[action as Role]?.returns === 'item' ? items : undefined);
}

/** As in `returns 20, but should return 10`. */
export function describeResult({ result, expected }: WrongResult, call: Call, subject: TestedClass): string {
  const [given, wanted] = [result, expected].map((value) => formatResult(value, call, subject));
  const { returns, takes = [] } = subject.methods[call.action as Role] ?? {};
  if (takes.includes('out')) return `leaves item as ${given}, but should set it to ${wanted}`;
  if (call.action !== 'print' && returns !== 'printed') return `returns ${given}, but should return ${wanted}`;
  const printed = String(result).trim();
  return `prints ${printed === '' ? 'nothing' : quote(printed, 60)}, but should ${expected}`;
}

const nameOf = ({ name, kind }: FunctionInfo): string =>
  kind.endsWith('structor') ? `the ${kind.replace('-', ' ')}` : name;

/** Puts into words what a traced run showed. */
export class Explainer {
  private readonly subject: TestedClass;
  private readonly calls: readonly Call[];

  /** @param passing the methods that pass their own tests */
  constructor(
    private readonly traced: TracedRun,
    private readonly passing: readonly FunctionInfo[] = [],
  ) {
    [this.subject, this.calls] = [traced.run.subject, traced.run.made];
  }

  /** The call that did the damage comes first, if there is one, and then the crash or the wrong result that it led to. */
  problem(problem: Problem): Diagnosis[] {
    if (problem instanceof MissingMethod) {
      const { structure, className, missing } = this.subject;
      const what = `public method of ${className} that ${ROLES[structure][problem.role]?.does}`;
      return [diagnoseMissing(`${structure}.${problem.role}`, what, missing.get(problem.role))];
    }
    const own = problem instanceof RunError ? this.crash(problem) : this.wrongResult(problem);
    // A method that reads only the nodes that are right can still be misled by where they are.
    const before = problem instanceof RunError ? [] : (this.traced.traces.at(-2)?.flaws ?? []);
    const damage =
      this.traced.damageBehind(this.calls.length - 1) ??
      this.traced.run.damages.find(
        ({ flaw }) => !flaw.isEnd && before.some(({ slot }) => slot === flaw.slot && !isCount(slot)),
      );
    if (!damage || own.fault === 'compile') return [own];
    const first = this.damage(damage);
    const related =
      own.fault === 'wrong-result' || !own.place
        ? undefined
        : { place: own.place, label: `${WHERE_IT_THEN} ${own.fault === 'crash' ? 'crashes' : 'loops'}` };
    const cause = `${first.cause} Later, ${own.message}`;
    return [
      { ...first, cause, related: related ?? first.related, exhibits: own.exhibits.slice(0, 1) },
      ...(related ? [{ ...own, isConsequence: true }] : []),
    ];
  }

  damage(found: Damage): Diagnosis {
    const damage = this.traced.damageBehind(found.index) ?? found;
    const { index, call, flaw } = damage;
    const trace = this.traced.traces[index] as CallTrace;
    // If the work was done by a method that is right, it was the wrong one to call.
    const { caller } =
      trace.entered.findLast(({ callee }) => callee === trace.writer && this.passing.includes(callee)) ?? {};
    const isMisled = caller !== undefined && !this.passing.includes(caller.function);
    const [line, method] = isMisled
      ? [caller.place, caller.function]
      : [this.traced.lineOf(damage), trace.writer ?? trace.method];
    let hint =
      line || !method || !(flaw.slot.parent || flaw.isEnd) ? '' : ` Nothing in ${nameOf(method)} sets it in this call.`;
    if (method && trace.isIdle && !this.subject.functions) hint = ` ${this.unwritten(method.name)}`;
    return {
      fault: 'wrong-result',
      place: line ?? method?.place ?? this.subject.type.place,
      related: this.otherFunction(trace, method),
      message: `${call.action === 'create' && !this.subject.functions ? 'The constructor' : formatCall(call, this.subject)} leaves ${flaw.state}.`,
      topic: `${flaw.member ?? 'The data in the nodes'} is wrong${isAdd(call.action) ? ' after an add' : isDelete(call.action) ? ' after a delete' : ''}`,
      cause: `${this.missed(index)}${flaw.should}.${hint}`,
      exhibits: [this.exhibit(index + 1, 'goes wrong here')],
    };
  }

  leak(): Diagnosis | undefined {
    const { traces } = this.traced;
    const index = traces.findIndex(({ leaks }) => leaks.length > 0);
    const [{ leaks: [leak] = [], method, writer, writes, unlinks } = {}, call] = [traces[index], this.calls[index]];
    if (!leak || !call) return undefined;
    const loser = writer ?? method;
    const line = leak.object && unlinks?.get(leak.object);
    const where = line ? `, on ${nameLine(line, leak.place)},` : '';
    const related = line
      ? { place: line, label: 'where it is lost' }
      : loser && { place: loser.place, label: `the code of ${nameOf(loser)}, which loses it` };
    const setsIt = (trace: CallTrace): boolean => [...trace.writes.keys()].some(({ parent }) => parent === leak.object);
    const isNew = call.action !== 'destroy' && (writes?.size === 0 || !traces.slice(0, index).some(setsIt));
    const { type } = leak.object ?? {};
    const what = type?.kind === 'class' && !/node/i.test(type.className) ? type.className : 'node';
    const [allocate, free] = nullOf(this.subject) === 'NULL' ? ['malloc', 'free'] : ['new', 'delete'];
    let cause = `${formatCall(call, this.subject)}${where} takes it out of the ${this.subject.structure}, but does not ${free} it.`;
    if (isNew)
      cause = `When ${formatCall(call, this.subject)} returns, nothing points to it. Link it into the ${this.subject.structure}. If the pointer is only for walking along the list, remove the ${allocate}.`;
    if (isNew && traces[index]?.wasOutOfRange)
      cause = `${formatCall(call, this.subject)} creates the node, and then rejects the position. Check the position first.`;
    if (call.action === 'destroy')
      cause = method
        ? `${this.subject.functions ? method.name : 'The destructor'} must ${free} every ${what}.`
        : `The class has no destructor. Write one that deletes every ${what}.`;
    return {
      fault: 'leak',
      place: leak.place,
      related: isNew ? undefined : related,
      topic: call.action === 'destroy' ? 'The nodes are not all deleted at the end' : 'A node leaks',
      message: `The ${what} that ${leak.function}() creates on this line is never ${free}d.`,
      cause,
      exhibits: [this.exhibit(index + 1, 'a node is lost')],
    };
  }

  private crash(error: RunError): Diagnosis {
    const diagnosis = diagnoseRunError(error);
    if (diagnosis.fault === 'compile') return diagnosis;
    const shown = this.exhibit(this.calls.length, diagnosis.fault === 'endless' ? 'does not return' : 'crashes');
    // A stack that asks too much of its list crashes there. If the list is at fault, its own tests say so.
    const { structure, type } = this.subject;
    const own = error.calls.findLast(({ place }) => type.methods.some((method) => method.place.file === place.file));
    if (structure !== 'list' && own && diagnosis.place && own.place.file !== diagnosis.place.file) {
      const related = { place: diagnosis.place, label: `${WHERE_IT_THEN} crashes` };
      return { ...diagnosis, place: own.place, related, exhibits: [shown, ...diagnosis.exhibits] };
    }
    const [trace, caller] = [this.traced.traces.at(-1) as CallTrace, error.calls.at(-2)];
    const related =
      diagnosis.related ??
      (caller && { place: caller.place, label: 'where it is called' }) ??
      this.otherFunction(trace, trace.method) ??
      (this.traced.run.hasReadNodes ? undefined : this.lastChange());
    const cause = this.missed(this.calls.length - 1).trim() || undefined;
    return { ...diagnosis, related, ...(cause && { cause }), exhibits: [shown, ...diagnosis.exhibits] };
  }

  /** A sentence, if a call asked a method with a guard for a position that is not there. */
  private missed(index: number): string {
    const { action, index: position = 0 } = this.calls[index] as Call;
    const { name, conventions } = this.subject.methods[action as Role] ?? {};
    if (!conventions || !takesIndex(action) || !this.traced.traces[index]?.wasOutOfRange) return '';
    return `There is no position ${position + conventions.firstIndex}. ${name} rejects other invalid positions, and must reject this one too. `;
  }

  /** If `named` did not do the work of a call alone, the fault may be in the method that helped it, or that it helped. */
  private otherFunction({ entered }: CallTrace, named: FunctionInfo | undefined): RelatedPlace | undefined {
    const { type } = this.subject;
    const methods = entered
      .map(({ callee }) => callee)
      .filter((callee) => callee.owner === type || type.methods.includes(callee));
    const other = methods.findLast(
      (method) => method !== named && !(method.isPublic && method.parameters.length === 0),
    );
    return other && { place: other.place, label: `the code of ${nameOf(other)}, which also ran in that call` };
  }

  /** Unless the members are known to be right, the call before may have left them wrong. */
  private lastChange(): RelatedPlace | undefined {
    const { traces } = this.traced;
    const trace = traces[this.calls.slice(0, -1).findLastIndex(({ action }) => !isReader(action))];
    const method = trace?.writer ?? trace?.method;
    if (!method) return undefined;
    return { place: method.place, label: `where the ${this.subject.structure} was last changed` };
  }

  private wrongResult(wrong: WrongResult): Diagnosis {
    const { traces, run } = this.traced;
    const [call, { method, isIdle }] = [this.calls.at(-1) as Call, traces.at(-1) as CallTrace];
    const outcome = describeResult(wrong, call, this.subject);
    let cause: string | undefined;
    // Which end of a stack's nodes is its top, and what a member with an unknown name should hold, is not known.
    const { reads } = traces.at(-1) as CallTrace;
    const usesOnlyNodes =
      this.subject.structure === 'list' &&
      !reads.some(
        (slot) =>
          slot.parent && isCount(slot) && (slot.type.kind !== 'unknown' || run.driver.objects.includes(slot.parent)),
      );
    if (method && usesOnlyNodes && run.hasReadNodes && traces.at(-2)?.flaws?.length === 0)
      cause = `The nodes were correct before this call, so look at ${method.name} and what it calls.`;
    const helper = this.otherFunction(traces.at(-1) as CallTrace, method);
    if (method && isIdle && !this.subject.functions) cause = this.unwritten(method.name);
    if (method && wrong.result === NO_RESULT) cause = `${method.name} needs a return statement on every path.`;
    const message = `${formatCall(call, this.subject)} ${outcome}.`;
    return {
      fault: 'wrong-result',
      place: method?.place,
      related: run.hasReadNodes ? (helper ?? (cause ? undefined : this.lastChange())) : (this.lastChange() ?? helper),
      message,
      cause,
      topic: `The method that ${ROLES[this.subject.structure][call.action as Role]?.does} has the wrong result`,
      exhibits: [this.exhibit(this.calls.length, outcome)],
    };
  }

  private unwritten(method: string): string {
    return `${method} does not use any member of the ${this.subject.structure} in this call. If you have not written it yet, start there.`;
  }

  /** The first `count` calls, with what came of the last. */
  private exhibit(count: number, outcome: string): Exhibit {
    const lines = this.calls.slice(0, count).map((call, i) => {
      const [text, isLast] = [formatCall(call, this.subject), i === count - 1];
      if (text.startsWith('//')) return text;
      if (text.includes('~')) return `// ${text.split('.')[0]} goes out of scope${isLast ? `: ${outcome}` : ''}`;
      return isLast ? `${text};  // ${outcome}` : `${text};`;
    });
    const skipped = lines.length - SHOWN_CALLS;
    if (skipped > 1) lines.splice(SHOWN_CALLS / 2, skipped, `// … ${formatNumber(skipped)} more calls`);
    return { title: 'These calls show the bug', lines };
  }
}
