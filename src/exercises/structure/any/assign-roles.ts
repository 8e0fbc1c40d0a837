// Gives each method of a structure its role, or the reason why it is not tested.
import type { FunctionInfo } from '../../../languages/types.ts';
import type { Names } from '../../bindings.ts';
import { isAdd, isDelete, isReader, type Role, takesIndex } from '../contract.ts';
import { learnShape } from '../learn-shape.ts';
import { type Method, type TestedClass, withMethod } from '../tested-class.ts';
import { allProposals, type Candidate } from './candidate.ts';
import { limitsOf } from './limits.ts';
import { Prober } from './probe.ts';
import type { Proposal } from './proposals.ts';
import { obstacleTo, withoutRole } from './without-role.ts';

/** What a course file may settle. */
export interface StructureRules {
  readonly names: Names;
  readonly firstIndex?: number;
  readonly required?: Names;
}

type Bound = { readonly role: Role; readonly method: Method };

const FILLS: readonly Role[] = ['push', 'addRear', 'addFront', 'addAt', 'addSorted'];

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
    const mayFillUp = !this.subject.shape || [...this.candidate.offered.values()].flat().includes('full');
    this.subject = { ...this.subject, ...limitsOf(this.subject, fill, mayFillUp) };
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
    const isHead = this.subject.functions?.variable?.isNode;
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
      ({ score, fit, role, method, prober }) => score > 0 || (fit !== 'possible' && !obstacleTo(role, method, prober)),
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
    const isSetAside = ({ role, fit }: Proposal): boolean =>
      fit !== undefined && this.rules.names[`${this.subject.structure}.${role}`] === 'none';
    if (
      !this.namedRole(info) &&
      allProposals(this.candidate, info).some(isSetAside) &&
      !proposals.some(({ isCertain }) => isCertain)
    )
      return 'it was left out on purpose';
    const tries = proposals.map((proposal) => ({ ...proposal, ...prober.bestOf(proposal, this.firstIndexes) }));
    const [first] = tries;
    const obstacle = first && obstacleTo(first.role, first.method, prober);
    if (obstacle) return obstacle;
    // A name with words that we do not know gets a role only if every try fits it.
    const isSure = tries.some(({ isCertain }) => isCertain);
    const shown = prober.works ? tries.filter(({ fit }) => !isSure || fit !== 'possible') : [];
    const confirmed =
      shown.find(({ score }) => score === 1) ?? shown.find(({ score, fit }) => score > 0 && fit !== 'possible');
    if (!confirmed && first?.role === 'size' && prober.givesCapacity(first.method))
      return 'it seems to return the capacity';
    const assumed =
      tries.find(({ isCertain }) => isCertain) ??
      allProposals(this.candidate, info).find(
        ({ role }) => this.rules.required?.[`${this.subject.structure}.${role}`] === info.name,
      ) ??
      shown.find((one) => this.losesItem(one, prober));
    const chosen = confirmed ?? (assumed && { ...assumed, method: this.withLikelyIndex(assumed, prober) });
    if (chosen) return { role: chosen.role, method: prober.withConventions(chosen.role, chosen.method) };
    const method = withoutRole(info, this.candidate, prober);
    return typeof method === 'string' ? method : { role: 'other', method };
  }

  /** At whichever end it adds or deletes, and whether or not it reverses in place, no more items may go than that. */
  private losesItem({ role, method, fit }: Proposal, prober: Prober): boolean {
    if (!/^(add|delete)(Front|Rear)|^(push|pop|reverse)$/.test(role) || fit === 'possible') return false;
    const { run } = prober.try(role, method, [{ action: role, item: 70 }]);
    const found = run.driver.contents();
    return found !== undefined && found.length < (run.items[0] ?? []).length;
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
