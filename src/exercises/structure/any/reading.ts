// Says how a structure was understood, so that a student can see where we guessed wrong.
import type { FunctionInfo } from '../../../languages/types.ts';
import type { MethodReading, Reading } from '../../report.ts';
import { type Role, takesIndex } from '../contract.ts';
import { ROLES } from '../roles.ts';
import type { Method, TestedClass } from '../tested-class.ts';
import { allProposals, type Candidate } from './candidate.ts';

const ONLY_CALLED = 'we cannot tell what it should do, so it is only checked for crashes and broken links';
const hasPosition = (role: Role): boolean => takesIndex(role) || role === 'find';

export function readingOf(candidate: Candidate): Reading {
  const { subject, offered } = candidate;
  const { structure, className, functions, type } = subject;
  const bound = [
    ...(Object.entries(subject.methods) as [Role, Method][]).map(([role, method]) => ({ role, method })),
    ...subject.others,
  ];
  const methods = [...offered.keys()].map((info): MethodReading => {
    const { role, method } = bound.find((one) => one.method.info === info) ?? {};
    const choices = allProposals(candidate, info)
      .filter((one, i, all) => all.findIndex((other) => other.role === one.role) === i)
      .map((one) => ({
        role: one.role,
        does: doesOf(subject, one.role),
        isSuggested: one.fit === 'plain' || one.fit === 'open',
      }));
    const facts = { name: info.name, call: callOf(info, role === 'other' ? undefined : method), choices };
    if (role && method && role !== 'other')
      return { ...facts, role, meaning: meaningOf(subject, role, method), isTested: true };
    const frees = subject.destroyer?.leavesStruct
      ? `frees what the ${structure} holds, but not the ${structure} itself. Its caller must free that, or it leaks`
      : `frees the ${structure}`;
    const job =
      info === subject.maker?.info ? `makes an empty ${structure}` : info === subject.destroyer?.info && frees;
    if (job) return { ...facts, meaning: job, isTested: true, choices: [] };
    return { ...facts, meaning: subject.untested.get(info) ?? ONLY_CALLED, isTested: false };
  });
  const firsts = bound.flatMap(({ role, method }) => (hasPosition(role) ? (method.conventions?.firstIndex ?? 0) : []));
  const firstIndex = new Set(firsts).size === 1 ? firsts[0] : undefined;
  return { part: structure, name: functions ? type.place.file : className, methods, firstIndex };
}

const doesOf = ({ structure }: TestedClass, role: Role): string => ROLES[structure][role]?.does ?? '';

function callOf({ name, parameters, parameterNames }: FunctionInfo, method: Method | undefined): string {
  const nameOf = (i: number): string =>
    ({ item: 'item', number: 'position' })[method?.takes[i] as string] ??
    parameterNames[i] ??
    parameters[i]?.name ??
    '';
  return `${name}(${parameters.map((_, i) => nameOf(i)).join(', ')})`;
}

function meaningOf(subject: TestedClass, role: Role, { conventions, returns }: Method): string {
  const { firstIndex = 0, isUnguarded } = conventions ?? {};
  const does = doesOf(subject, role).replace('an index', 'a position').replace('the index', 'the position');
  const counting = hasPosition(role)
    ? `, counting from ${firstIndex}${conventions?.refusesEnd ? ', but not after the last item' : ''}`
    : '';
  const needed = takesIndex(role) ? 'the position exists' : `the ${subject.structure} is not empty`;
  const guard = isUnguarded ? `. Its caller must make sure that ${needed}` : '';
  return `${returns === 'printed' ? does.replace('returns', 'prints') : does}${counting}${guard}`;
}
