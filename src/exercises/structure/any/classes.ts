// The classes that may be a list, a stack or a queue.
import type { Program } from '../../../languages/program.ts';
import { type ClassType, type FunctionInfo, methodsOf, type Type, UNKNOWN } from '../../../languages/types.ts';
import type { ValueKind } from '../../bindings.ts';
import { FIRST_ITEM } from '../contract.ts';
import { reaches } from '../learn-shape.ts';
import { mayLeadToNode } from '../nodes.ts';
import type { TestedClass } from '../tested-class.ts';
import {
  ANOTHER_KIND,
  type Candidate,
  fieldsOf,
  globalTypes,
  isAddName,
  itemTypeOf,
  NAMED,
  nodeAmong,
  structureOf,
  subjectOf,
  withOwnWords,
} from './candidate.ts';
import { kindNamed } from './names.ts';
import { attemptCalls } from './probe.ts';
import { isInteger, isItem, isUntyped, linksOf } from './signatures.ts';

const CAPACITY_NAME = /max|cap|size|limit|length/i;

export function classCandidates(program: Program): Candidate[] {
  const classes = program.classes.filter(({ className }) => !ANOTHER_KIND.test(className) && !/node$/i.test(className));
  // A generic class is here once for each type that it holds.
  const isTried = (type: ClassType): boolean =>
    type.typeArguments[0]?.kind === 'item' ||
    !classes.some(({ className, typeArguments }) => className === type.className && typeArguments[0]?.kind === 'item');
  return classes.filter(isTried).flatMap((type) => candidateOf(program, type) ?? []);
}

/** The methods of a class that a test may call. Of one that is overridden, only the override is here. */
export function offeredBy(type: ClassType): FunctionInfo[] {
  const all = methodsOf(type).filter(({ kind, isPublic }) => kind === 'method' && isPublic);
  const keyOf = ({ name, parameters }: FunctionInfo): string => [name, ...parameters.map((one) => one.name)].join();
  // A stack that inherits from a list is not answerable for the list's methods.
  const own = all.filter((info) => type.methods.includes(info));
  if (/stack|queue/i.test(type.className) && own.some(isAddName)) return own;
  return all.filter((info) => all.find((other) => keyOf(other) === keyOf(info)) === info);
}

function candidateOf(program: Program, type: ClassType): Candidate | undefined {
  const infos = offeredBy(type);
  if (!infos.some((info) => info.hasBody && isAddName(info)) || linksOf(type).length > 0) return undefined;

  const isScript = isUntyped(type.typeArguments[0] ?? type);
  const ownNode = nodeAmong(fieldsOf(type));
  const node = ownNode ?? (isScript || type.fields.length > 0 ? undefined : nodeAmong(globalTypes(program)));
  const item = isScript ? UNKNOWN : itemTypeOf(node, infos);
  const plain = subjectOf(program, type, structureOf([type.className], infos), item);
  const subject = withConstructor({ ...plain, isGlobal: node !== ownNode }, item);
  if (!node && !NAMED.test(type.className) && !(isScript && hasHead(subject))) return undefined;
  return { subject, types: { item }, offered: withOwnWords(infos, [type.className, node?.className ?? '', item.name]) };
}

function hasHead(subject: TestedClass): boolean {
  const members = attemptCalls(subject, [{ action: 'create' }]).run.driver.members();
  return members.some((slot) => mayLeadToNode(slot) && /head|first|top|front/i.test(slot.name));
}

/** A class may have to be given its capacity, or its first item. */
function withConstructor(subject: TestedClass, item: Type): TestedClass {
  const makers = subject.type.methods.filter(({ kind, isPublic }) => kind === 'constructor' && isPublic);
  const info = makers.find(
    ({ parameters: [first, second] }) => first && !second && (isInteger(first) || isItem(first, item)),
  );
  if (!info || makers.some(({ parameters }) => parameters.length === 0)) return subject;
  const [[type], [name = '']] = [info.parameters as [Type], info.parameterNames];
  const made = (kind: ValueKind): TestedClass => ({
    ...subject,
    maker: { name: info.name, info, takes: [kind], returns: 'void' },
  });
  if (CAPACITY_NAME.test(name)) return made('capacity');
  const mayBeItem = isUntyped(type) ? kindNamed(name) === 'item' : isItem(type, item);
  if (mayBeItem && startsWithItem(made('item'))) return { ...made('item'), startsWithItem: true };
  return isInteger(type) ? made('capacity') : subject;
}

function startsWithItem(subject: TestedClass): boolean {
  const { problem, run } = attemptCalls(subject, [{ action: 'create' }]);
  const links = run.driver.members().filter((slot) => mayLeadToNode(slot));
  return !problem && reaches(links, subject, subject.items.fit(FIRST_ITEM));
}
