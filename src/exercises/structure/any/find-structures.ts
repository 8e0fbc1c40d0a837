// Finds the list, the stack and the queue in any code, and works out how each is meant to be used.
import type { Program } from '../../../languages/program.ts';
import type { SourceFile } from '../../../languages/source.ts';
import type { Reading } from '../../report.ts';
import { STRUCTURES } from '../contract.ts';
import type { TestedClass } from '../tested-class.ts';
import { RoleAssigner, type StructureRules } from './assign-roles.ts';
import { allProposals, type Candidate, withOwnWords } from './candidate.ts';
import { classCandidates, offeredBy } from './classes.ts';
import { functionCandidates } from './functions.ts';
import { readingOf } from './reading.ts';

export interface FoundStructure {
  readonly subject: TestedClass;
  readonly reading: Reading;
}

/** At most one of each kind. `notes` tells of the others, and of those that cannot be tested. */
export function findStructures(
  program: Program,
  files: readonly SourceFile[],
  rules: StructureRules,
): { found: FoundStructure[]; notes: string[] } {
  const candidates = [...classCandidates(program), ...functionCandidates(program)];
  const notes: string[] = [];
  const imports = (user: string, used: string): boolean =>
    user !== used && files.some(({ name, text }) => name === user && text.includes(`/${used.replace(/\.\w+$/, '')}`));
  const found = STRUCTURES.flatMap((structure): FoundStructure[] => {
    const given = rules.names[structure];
    const countRoles = (candidate: Candidate): number =>
      [...candidate.offered.keys()].filter((info) => allProposals(candidate, info)[0]?.fit).length;
    const ranked = candidates
      .filter(({ subject }) => (given ? subject.className === given : subject.structure === structure))
      .map((candidate) => ({ ...candidate, subject: { ...candidate.subject, structure } }))
      .sort((a, b) => countRoles(b) - countRoles(a));
    // One whose file another imports may be there only for that one's sake.
    const isImported = ({ subject }: Candidate): number =>
      Number(ranked.some((other) => imports(other.subject.type.place.file, subject.type.place.file)));
    ranked.splice(0, ranked.length, ...ranked.toSorted((a, b) => isImported(a) - isImported(b)));
    for (const candidate of ranked) {
      const subject = new RoleAssigner(candidate, rules).assignAll();
      if (!subject) continue;
      const isPartOfIt = ({ subject: { type, functions } }: Candidate): boolean =>
        type === subject.type || functions !== undefined || subject.type.bases.includes(type);
      for (const { subject: other } of ranked.filter((one) => !isPartOfIt(one)))
        notes.push(
          `${other.className} in ${other.type.place.file} was not tested, because only one ${structure} is tested at a time. To test it, open its file by itself.`,
        );
      return [{ subject, reading: readingOf({ ...candidate, subject }) }];
    }
    notes.push(...ranked.slice(0, 1).map(whyUntested));
    return [];
  });
  return { found, notes };
}

function whyUntested({ subject: { type, structure }, types }: Candidate): string {
  const reason =
    types.item.kind === 'void'
      ? 'The tests can store only one number, character or string in a node, and its nodes hold something else'
      : 'No function was found that can add an item to it when it is empty';
  return `The ${structure} in ${type.place.file} was not tested. ${reason}.`;
}

/** For a class of the Nemo assignment: also understands the methods that the assignment does not ask for. */
export function withOtherMethods(bound: TestedClass): FoundStructure {
  const { type, methods } = bound;
  const infos = new Set([...offeredBy(type), ...Object.values(methods).map(({ info }) => info)]);
  const offered = withOwnWords([...infos], [type.className]);
  const candidate = { subject: bound, types: { item: type.typeArguments[0] ?? type }, offered };
  const fill = (['push', 'addRear', 'addFront'] as const).find((role) => methods[role]);
  const subject = fill ? new RoleAssigner(candidate, { names: {} }).assignRest(fill) : bound;
  return { subject, reading: readingOf({ ...candidate, subject }) };
}
