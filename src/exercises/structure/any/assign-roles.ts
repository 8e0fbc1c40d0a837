// Gives each method of a structure its role, or the reason why it is not tested.
import { RunError } from '../../../languages/run-error.ts';
import { samePlace } from '../../../languages/source.ts';
import type { FunctionInfo } from '../../../languages/types.ts';
import type { Names } from '../../bindings.ts';
import { isAdd, isDelete, isReader, type Role, takesIndex } from '../contract.ts';
import { learnShape } from '../learn-shape.ts';
import { holding, range } from '../scenarios.ts';
import { callWithoutRole } from '../test-structure.ts';
import { type Method, type TestedClass, withMethod } from '../tested-class.ts';
import { kindNamed, says } from './names.ts';
import { attemptCalls, Prober } from './probe.ts';
import { type Proposal, proposalsFor } from './proposals.ts';
import { isSame, isUntyped, linksOf, pointee, type Types, waysToCall } from './signatures.ts';

/** A structure whose methods are still to be understood. */
export interface Candidate {
  readonly subject: TestedClass;
  readonly types: Types;
  /** Its public methods, each with the words of its name that are not the structure's own. */
  readonly offered: ReadonlyMap<FunctionInfo, readonly string[]>;
}

/** What a course file may settle. */
export interface StructureRules {
  readonly names: Names;
  readonly firstIndex?: number;
  readonly required?: Names;
}

type Bound = { readonly role: Role; readonly method: Method };

/** A full structure may refuse an item in any way, so the tests stay below the largest of these that fits. */
const CAPACITIES = [4, 5, 8, 10, 20, 50, 100, 1000];
const FILLS: readonly Role[] = ['push', 'addRear', 'addFront', 'addAt', 'addSorted'];

export const allProposals = ({ subject, types, offered }: Candidate, info: FunctionInfo): Proposal[] =>
  proposalsFor(info, offered.get(info) ?? [], subject.structure, types);

export class RoleAssigner {
  private subject: TestedClass;
  private readonly firstIndexes: number[];

  constructor(
    private readonly candidate: Candidate,
    private readonly rules: StructureRules,
  ) {
    this.subject = candidate.subject;
    this.firstIndexes = rules.firstIndex === undefined ? [0, 1] : [rules.firstIndex];
  }

  /** Undefined if no method adds an item. */
  assignAll(): TestedClass | undefined {
    const fill = this.chooseFill();
    if (!fill) return undefined;
    this.assignRest(fill);
    this.learnLimits(fill);
    return this.withRequired();
  }

  /** For a structure that has a method to fill with. Those that have a role already keep it. */
  assignRest(fill: Role): TestedClass {
    const isFree = (info: FunctionInfo): boolean =>
      ![...Object.values(this.subject.methods), this.subject.maker, this.subject.destroyer].some(
        (one) => one?.info === info,
      );
    // Without nodes, only the methods that read can show what the others do.
    const rankOf = (info: FunctionInfo): number => {
      const [first] = this.proposals(info);
      const reads = first && (isReader(first.role) || first.role === 'print');
      return (reads ? 0 : 2) + Number(!first?.isCertain) - Number(this.namedRole(info) !== undefined);
    };
    for (const info of [...this.candidate.offered.keys()].filter(isFree).sort((a, b) => rankOf(a) - rankOf(b))) {
      const outcome = this.understand(info, new Prober(this.subject, fill));
      const { methods, others, untested, isNemo } = this.subject;
      if (typeof outcome === 'string')
        this.subject = { ...this.subject, untested: new Map(untested).set(info, outcome) };
      else if (outcome.role === 'other' || methods[outcome.role] || isNemo)
        this.subject = { ...this.subject, others: [...others, outcome] };
      else this.subject = withMethod(this.subject, outcome.role, outcome.method);
    }
    return this.subject;
  }

  private namedRole({ name }: FunctionInfo): Role | undefined {
    const prefix = `${this.subject.structure}.`;
    const [key] =
      Object.entries(this.rules.names).find(([key, given]) => key.startsWith(prefix) && given === name) ?? [];
    return key?.slice(prefix.length) as Role | undefined;
  }

  /** The roles that the course file gives it, or else those that its name suggests. */
  private proposals(info: FunctionInfo): Proposal[] {
    const { structure, shape, items } = this.subject;
    const [all, named] = [allProposals(this.candidate, info), this.namedRole(info)];
    const given = all.filter(({ role }) => role === named);
    if (given.length > 0) return given.map((one, i) => ({ ...one, fit: 'plain', isCertain: i === 0 }));
    const isHead = linksOf(pointee(this.candidate.types.held)).length > 0;
    return all.filter(({ role, method, fit }) => {
      const changesCopy =
        isHead && !shape?.sentinels && method.takes.includes('structure') && method.returns !== 'structure';
      const needsHead = isAdd(role) || isDelete(role) || role === 'clear' || role === 'reverse';
      const comparesItems = /^(find|contains|removeValue|addSorted|print)$/.test(role) || method.returns === 'printed';
      const isSettled = this.rules.names[`${structure}.${role}`] !== undefined;
      return (
        fit &&
        !isSettled &&
        !(changesCopy && needsHead && !(isAdd(role) && this.subject.maker)) &&
        !(items.isStruct && comparesItems)
      );
    });
  }

  /** Takes the add that most other methods agree with, or else the one whose name is plainest. */
  private chooseFill(): Role | undefined {
    const adds = [...this.candidate.offered.keys()]
      .flatMap((info) => this.proposals(info))
      .filter(({ role, method }) => isAdd(role) && method.info !== this.subject.maker?.info)
      .sort((a, b) => FILLS.indexOf(a.role) - FILLS.indexOf(b.role));
    const counted = adds.flatMap(({ role, method }) =>
      (role === 'addAt' ? this.firstIndexes : [0]).map((firstIndex) => ({
        role,
        method: { ...method, conventions: { firstIndex } },
      })),
    );
    this.subject = { ...this.subject, shape: learnShape(this.subject, counted) };
    const tries = adds.map((proposal) => {
      const { role } = proposal;
      const { method, score } = new Prober(this.subject, role).bestOf(proposal, this.firstIndexes);
      const prober = new Prober(withMethod(this.subject, role, method), role);
      return { ...proposal, method, prober, score: score === 1 ? 1 + this.agreement(prober) : 0 };
    });
    const usable = tries.filter(
      ({ score, fit, role, method, prober }) =>
        score > 0 || (fit !== 'possible' && !this.obstacle({ role, method }, prober)),
    );
    const best = usable.toSorted((a, b) => b.score - a.score || Number(b.isCertain) - Number(a.isCertain))[0];
    if (!best) return undefined;
    const method = best.score > 0 ? best.method : this.withLikelyIndex(best, best.prober);
    this.subject = withMethod(this.subject, best.role, best.prober.withConventions(best.role, method));
    return best.role;
  }

  /** With nodes, the add has shown what it does. Without, the methods that read must. */
  private agreement(prober: Prober): number {
    if (this.subject.shape) return 0;
    const readers = [...this.candidate.offered.keys()]
      .flatMap((info) => this.proposals(info))
      .filter(({ role, fit }) => fit === 'plain' && /^(get|peek|print|find)/.test(role));
    return readers.filter((reader) => prober.bestOf(reader, this.firstIndexes).score === 1).length;
  }

  private understand(info: FunctionInfo, prober: Prober): Bound | string {
    const proposals = this.proposals(info);
    const tries = proposals.map((proposal) => ({ ...proposal, ...prober.bestOf(proposal, this.firstIndexes) }));
    const [first] = tries;
    const obstacle = first && this.obstacle(first, prober);
    if (obstacle) return obstacle;
    // A name with words that we do not know gets a role only if every try fits it.
    const shown = prober.works ? tries : [];
    const confirmed =
      shown.find(({ score }) => score === 1) ?? shown.find(({ score, fit }) => score > 0 && fit !== 'possible');
    const assumed = tries.find(({ isCertain }) => isCertain) ?? shown.find((one) => this.losesItem(one, prober));
    const chosen = confirmed ?? (assumed && { ...assumed, method: this.withLikelyIndex(assumed, prober) });
    if (chosen) return { role: chosen.role, method: prober.withConventions(chosen.role, chosen.method) };
    return this.withoutRole(info, prober);
  }

  /** Whichever end it adds at, the item must be there afterwards. */
  private losesItem({ role, method, fit }: Proposal, prober: Prober): boolean {
    if (!isAdd(role) || role === 'addAt' || fit === 'possible') return false;
    return (
      prober
        .try(role, method, [{ action: role, item: 70 }])
        .run.driver.contents()
        ?.includes(70) === false
    );
  }

  /** A method that does not work is taken to count from wherever it does best at the ends, or else as the others do. */
  private withLikelyIndex({ role, method }: Bound, prober: Prober): Method {
    if (!takesIndex(role)) return method;
    const usual = Object.entries(this.subject.methods).find(([other]) => other.endsWith('At'))?.[1].conventions;
    const tries = this.firstIndexes.map((firstIndex) => {
      const counted = { ...method, conventions: { firstIndex } };
      return { counted, score: prober.scoreAtEnds(role, counted) + Number(firstIndex === usual?.firstIndex) };
    });
    return tries.reduce((best, one) => (one.score > best.score ? one : best)).counted;
  }

  /** Why a method cannot be called by a test at all. */
  private obstacle({ role, method }: Bound, prober: Prober): string | undefined {
    const { info } = method;
    if (!info.hasBody) return 'it has no body';
    const { problem } = prober.try(role, method, [{ action: role, index: 1, item: 10 }]);
    if (!(problem instanceof RunError)) return undefined;
    if (problem.kind === 'input') return 'it reads input';
    const error = this.subject.program.errors.find(({ place }) => samePlace(place, problem.place));
    // The student's own compiler looks at a method of a template only if their program uses it.
    const isUnasked = role === 'other' || this.subject.isNemo;
    return problem.kind === 'compile' && error?.onlyIfUsed && (error.isAboutItem || isUnasked)
      ? 'it does not compile for the items that the tests use'
      : undefined;
  }

  private withoutRole(info: FunctionInfo, prober: Prober): Bound | string {
    const { types, offered } = this.candidate;
    const words = offered.get(info) ?? [];
    const [takes] = waysToCall(info, types);
    const isGuess = (name: string, i: number): boolean =>
      isUntyped(info.parameters[i] ?? info.result) && !kindNamed(name) && !/^[knx]$/.test(name);
    if (!takes || info.parameterNames.some(isGuess)) return 'the tests cannot make up its arguments';
    const isSetUp = (['free', 'make', 'set'] as const).some((meaning) => says(words, meaning));
    // Such a method may be meant to leave the links in a state that no other does.
    if (isSetUp || words.some((word) => /^(inc|dec)(re|$)|cycle|loop|circular/.test(word)) || !info.isPublic)
      return 'its name does not say what it should do';
    if (takes.includes('structure') && linksOf(pointee(types.held)).length > 0 && !this.subject.shape?.sentinels)
      return this.whyNotHead(info, takes, prober);
    const method: Method = { name: info.name, info, takes, returns: 'other', conventions: { firstIndex: 0 } };
    return this.obstacle({ role: 'other', method }, prober) ?? { role: 'other', method };
  }

  /** A function that is given a copy of the head may return the new one, or any other node, or free them all. */
  private whyNotHead(info: FunctionInfo, takes: Method['takes'], prober: Prober): Bound | string {
    const tries = (['other', 'structure'] as const)
      .filter((returns) => returns === 'other' || isSame(info.result, this.candidate.types.held))
      .map((returns): Method => ({ name: info.name, info, takes, returns, conventions: { firstIndex: 0 } }));
    const whole = tries.find((method) => {
      const { problem, run } = attemptCalls(withMethod(this.subject, 'other', method), callWithoutRole(prober.fill));
      return problem !== undefined || (run.damages.length === 0 && run.items[0]?.length);
    });
    if (!whole) return 'we cannot tell what is meant to become of the head';
    return this.obstacle({ role: 'other', method: whole }, prober) ?? { role: 'other', method: whole };
  }

  private learnLimits(fill: Role): void {
    const { subject } = this;
    const isKept = (items: number[]): boolean => keeps(subject, fill, items);
    const mayFillUp = !subject.shape || [...this.candidate.offered.values()].some((words) => words.includes('full'));
    const fits = CAPACITIES.findIndex((size) => mayFillUp && !isKept(range(1, size).map((n) => 10 * n)));
    const capacity = fits < 0 ? (mayFillUp ? CAPACITIES.at(-1) : undefined) : (CAPACITIES[fits - 1] ?? CAPACITIES[0]);
    const isSet = isKept([10, 20]) && !isKept([10, 20, 10]) && keepsOnce(subject, fill);
    this.subject = { ...subject, capacity, isSet };
  }

  private withRequired(): TestedClass {
    const { subject } = this;
    const bound = Object.entries(subject.methods) as [Role, Method][];
    const prefix = `${subject.structure}.`;
    const required = Object.entries(this.rules.required ?? {})
      .filter(([key]) => key.startsWith(prefix))
      .map(
        ([key, name]) => bound.find(([, method]) => method.name === name)?.[0] ?? (key.slice(prefix.length) as Role),
      );
    const missing = new Map(required.filter((role) => !subject.methods[role]).map((role) => [role, []]));
    return { ...subject, required, missing };
  }
}

/** Whether a structure that is given these items has them all, as far as its nodes or its methods show. */
function keeps(subject: TestedClass, fill: Role, items: readonly number[]): boolean {
  const drain = subject.shape || !subject.methods.pop ? [] : items.map(() => ({ action: 'pop' as const }));
  return (
    new Prober(subject, fill).try(fill, subject.methods[fill] as Method, [], [...items]).isRight &&
    attemptCalls(subject, [...holding(fill, items), ...drain]).isRight
  );
}

function keepsOnce(subject: TestedClass, fill: Role): boolean {
  const { problem, run } = attemptCalls(subject, holding(fill, [10, 20, 10]));
  return problem ? run.isRefusal(problem) : run.driver.contents()?.filter((item) => item === 10).length === 1;
}
