// The classes, and the groups of functions, that may be a list, a stack or a queue.
import type { Program } from '../../../languages/program.ts';
import { type ClassType, type FunctionInfo, methodsOf, type Type, UNKNOWN } from '../../../languages/types.ts';
import type { ValueKind } from '../../bindings.ts';
import { FIRST_ITEM, type StructureName } from '../contract.ts';
import { itemsOf, NUMBERS } from '../items.ts';
import { reaches } from '../learn-shape.ts';
import { mayLeadToNode } from '../nodes.ts';
import type { Method, TestedClass } from '../tested-class.ts';
import type { Candidate } from './assign-roles.ts';
import { kindNamed, says, saysOnly, wordsOf } from './names.ts';
import { attemptCalls } from './probe.ts';
import { isInteger, isItem, isSame, isUntyped, linksOf, passingOf, pointee } from './signatures.ts';

const NAMED = /stack|lifo|queue|fifo|deque|list|chain|sequence/i;
const NOT_ONE = /node$|iterator|priority|heap|tree|graph|hash|cache|exception|skip/i;

export function candidatesIn(program: Program): Candidate[] {
  const classes = program.classes.filter(({ className }) => !NOT_ONE.test(className));
  // A generic class is here once for each type that it holds.
  const isTried = (type: ClassType): boolean =>
    type.typeArguments[0]?.kind === 'item' ||
    !classes.some(({ className, typeArguments }) => className === type.className && typeArguments[0]?.kind === 'item');
  return [...classes.filter(isTried).flatMap((type) => ofClass(program, type) ?? []), ...ofFunctions(program)];
}

/** The methods of a class that a test may call. Of one that is overridden, only the override is here. */
export function offeredBy(type: ClassType): FunctionInfo[] {
  const all = methodsOf(type).filter(({ kind, isPublic }) => kind === 'method' && isPublic);
  const keyOf = ({ name, parameters }: FunctionInfo): string => [name, ...parameters.map((one) => one.name)].join();
  return all.filter((info) => all.find((other) => keyOf(other) === keyOf(info)) === info);
}

/** Without the words that all of them have, as in `dll_push`, or that are the names of types. */
export function withOwnWords(
  infos: readonly FunctionInfo[],
  typeNames: readonly string[],
): Map<FunctionInfo, string[]> {
  const all = infos.map(({ name }) => (/^operator(?!\[)\W/.test(name) ? [] : wordsOf(name)));
  const isUnknown = (word: string): boolean =>
    !(['add', 'delete', 'read', 'front', 'rear', 'at', 'print', 'find', 'set', 'sorted', 'count'] as const).some(
      (one) => says([word], one),
    );
  const isShared = (word: string): boolean =>
    all.filter((words) => words.includes(word)).length > Math.max(1, all.length / 2);
  const isTypes = (word: string): boolean => typeNames.some((name) => wordsOf(name).includes(word));
  return new Map(
    infos.map((info, i) => [
      info,
      (all[i] ?? []).filter((word) => !(isUnknown(word) && (isShared(word) || isTypes(word)))),
    ]),
  );
}

const fieldsOf = (type: Type | undefined): Type[] =>
  type?.kind === 'class' ? [...type.bases.flatMap(fieldsOf), ...type.fields.map((field) => field.type)] : [];

/** The class of the nodes that one of these types is, points to or has. */
function nodeAmong(types: readonly Type[]): ClassType | undefined {
  const nodes = types.map((type) =>
    linksOf(pointee(type) ?? type).length > 0 ? (pointee(type) ?? type) : nodeAmong(fieldsOf(type)),
  );
  return nodes.find((node) => node !== undefined) as ClassType | undefined;
}

/** What the nodes hold, or else what the methods add. */
function itemTypeOf(node: ClassType | undefined, infos: readonly FunctionInfo[]): Type | undefined {
  const held = node?.fields.filter((field) => !linksOf(node).includes(field)).map(({ type }) => type);
  if (held) return held.length === 1 ? held[0] : undefined;
  const taken = infos
    .filter(({ name }) => says(wordsOf(name), 'add'))
    .flatMap(({ parameters, parameterNames }) => parameters.filter((_, i) => kindNamed(parameterNames[i]) !== 'number'))
    .filter((type) => itemsOf(type) && type.kind !== 'class');
  return taken.find((type) => !isInteger(type)) ?? taken[0];
}

function structureOf(names: readonly string[], infos: readonly FunctionInfo[]): StructureName {
  const hint = names
    .map((name) => /stack|lifo|queue|fifo|deque/i.exec(name)?.[0] ?? NAMED.exec(name)?.[0])
    .find(Boolean);
  const words = infos.map(({ name }) => wordsOf(name));
  const adds = words.filter((one) => says(one, 'add'));
  const hasPositions = infos.some(({ parameterNames }) => parameterNames.some((name) => kindNamed(name) === 'number'));
  if (adds.length > 1 || hasPositions || /deque/i.test(hint ?? ''))
    return adds.length <= 2 &&
      !hasPositions &&
      /stack|lifo|queue|fifo/i.test(hint ?? '') &&
      !adds.some((one) => says(one, 'front'))
      ? kindOf(hint)
      : 'list';
  if (/stack|lifo|queue|fifo/i.test(hint ?? '')) return kindOf(hint);
  if (adds.some((one) => says(one, 'queue'))) return 'queue';
  const isStack =
    !hint &&
    ['push', 'pop'].every((verb) => words.some((one) => one.includes(verb) && saysOnly(one, ['add', 'delete'])));
  return isStack ? 'stack' : 'list';
}

const kindOf = (hint = ''): StructureName => (/stack|lifo/i.test(hint) ? 'stack' : 'queue');

function subjectOf(program: Program, type: ClassType, structure: StructureName, item: Type | undefined): TestedClass {
  const items = (item && itemsOf(item)) ?? NUMBERS;
  return {
    program,
    type,
    structure,
    className: type.className,
    items,
    methods: {},
    missing: new Map(),
    others: [],
    untested: new Map(),
  };
}

const globalTypes = (program: Program): Type[] =>
  program
    .start()
    .globals()
    .map(({ type }) => type);

function ofClass(program: Program, type: ClassType): Candidate | undefined {
  const infos = offeredBy(type);
  const isScript = isUntyped(type.typeArguments[0] ?? type);
  const own = nodeAmong(fieldsOf(type));
  const isAbstract = infos.every(({ hasBody, name }) => !hasBody || !says(wordsOf(name), 'add'));
  if (isAbstract || linksOf(type).length > 0) return undefined;
  const node = own ?? (isScript || type.fields.length > 0 ? undefined : nodeAmong(globalTypes(program)));
  const item = isScript ? UNKNOWN : itemTypeOf(node, infos);
  const structure = structureOf([type.className], infos);
  const subject = withConstructor({ ...subjectOf(program, type, structure, item), isGlobal: node !== own }, item);
  const hasHead = (): boolean =>
    attemptCalls(subject, [{ action: 'create' }])
      .run.driver.members()
      .some((slot) => mayLeadToNode(slot) && /head|first|top|front/i.test(slot.name));
  if (!node && !NAMED.test(type.className) && !(isScript && hasHead())) return undefined;
  const offered = withOwnWords(infos, [type.className, node?.className ?? '', item?.name ?? '']);
  return { subject, types: { item: item && itemsOf(item) ? item : { kind: 'void', name: 'void' } }, offered };
}

/** A class may have to be given its capacity, or its first item. */
function withConstructor(subject: TestedClass, item: Type | undefined): TestedClass {
  const makers = subject.type.methods.filter(({ kind, isPublic }) => kind === 'constructor' && isPublic);
  const info = makers.find(
    ({ parameters: [first, second] }) => first && !second && (isInteger(first) || isItem(first, item ?? UNKNOWN)),
  );
  if (!info || makers.some(({ parameters }) => parameters.length === 0)) return subject;
  const [name = ''] = info.parameterNames;
  const isCapacity =
    /max|cap|size|limit|length/i.test(name) || (isInteger(info.parameters[0] as Type) && kindNamed(name) !== 'item');
  if (!isCapacity && isUntyped(info.result) && kindNamed(name) !== 'item') return subject;
  const made = (kind: ValueKind): TestedClass => ({
    ...subject,
    maker: { name: info.name, info, takes: [kind], returns: 'void' },
  });
  if (
    isItem(info.parameters[0], item ?? UNKNOWN) &&
    !/max|cap|size|limit|length/i.test(name) &&
    startsWithItem(made('item'))
  )
    return { ...made('item'), startsWithItem: true };
  return isCapacity ? made('capacity') : subject;
}

function startsWithItem(subject: TestedClass): boolean {
  const { problem, run } = attemptCalls(subject, [{ action: 'create' }]);
  const links = run.driver.members().filter((slot) => mayLeadToNode(slot));
  return !problem && reaches(links, subject, subject.items.fit(FIRST_ITEM));
}

/** Functions may be given a struct, or the head of a list, or keep their structure in global variables. */
function ofFunctions(program: Program): Candidate[] {
  const own = program.functions.filter(
    ({ kind, name }) => kind === 'function' && name !== 'main' && /^\w+$/.test(name),
  );
  const adds = own.filter(({ name }) => says(wordsOf(name), 'add'));
  const infos = adds.some(({ isPublic }) => isPublic) ? own.filter(({ isPublic }) => isPublic) : own;
  if (adds.length === 0 || adds.some(({ result }) => isUntyped(result))) return [];
  const structs = new Set(
    adds.flatMap(({ parameters }) => parameters.map((type) => pointee(pointee(type)) ?? pointee(type) ?? type)),
  );
  const kept = [...structs].filter(
    (type): type is ClassType =>
      type.kind === 'class' &&
      (nodeAmong([type]) !== undefined || NAMED.test(type.name)) &&
      !/tree|heap|graph|hash|priority/i.test(type.name),
  );
  return [...kept, undefined].flatMap((struct) => ofGroup(program, infos, struct) ?? []);
}

function ofGroup(program: Program, all: readonly FunctionInfo[], struct: ClassType | undefined): Candidate | undefined {
  const globals = globalTypes(program);
  const typesIn = ({ parameters, result }: FunctionInfo): Type[] =>
    [...parameters, result].flatMap((type) => [type, pointee(type) ?? type]);
  const makesOne = (info: FunctionInfo): boolean =>
    says(wordsOf(info.name), 'make') && !wordsOf(info.name).includes('node');
  const isHead = linksOf(struct).length > 0;
  const pointer = all
    .flatMap((info) =>
      isHead || makesOne(info)
        ? [
            info.result,
            ...info.parameters.flatMap((type) => (isHead ? [type, pointee(type) ?? type] : (pointee(type) ?? []))),
          ]
        : [],
    )
    .find((type) => struct && pointee(type) === struct);
  const held = pointer ?? struct;
  const node = nodeAmong(struct ? [struct] : globals);
  const isTaken = (info: FunctionInfo): boolean => info.parameters.some((_, i) => passingOf(info, i, held));
  const infos = all.filter((info) =>
    held
      ? isTaken(info) || isSame(info.result, held)
      : !typesIn(info).some((type) => type !== info.result && type.kind === 'class' && type !== pointee(info.result)),
  );
  const [first] = infos.filter(({ name }) => says(wordsOf(name), 'add'));
  if (!first) return undefined;
  const item = itemTypeOf(node, infos);
  const { file } = first.place;
  const structure = structureOf(
    [struct?.name ?? '', ...(isHead || !struct ? [file.replace(/linked_?list/i, '')] : [])],
    infos,
  );
  if (!node && structure === 'list' && !struct) return undefined;

  const className = struct && !isHead ? struct.name : structure;
  const type: ClassType = {
    kind: 'class',
    name: className,
    className,
    place: first.place,
    typeArguments: [],
    bases: [],
    fields: [],
    methods: infos,
  };
  const offered = withOwnWords(infos, [struct?.name ?? '', node?.name ?? '', item?.name ?? '']);
  const variable = held && { name: isHead ? 'head' : structure, type: held };
  const isGlobal = !held || globals.some((one) => nodeAmong([one]) || isInteger(one));
  const base = { ...subjectOf(program, type, structure, item), functions: { variable }, isGlobal };
  const subject = withDestroyer(withMaker(base, infos.filter(makesOne), item), offered);
  // How a struct without nodes must start is known only to the program's main.
  if (struct && !node && !subject.maker) return undefined;
  return { subject, types: { item: item && itemsOf(item) ? item : { kind: 'void', name: 'void' }, held }, offered };
}

/** The first that runs, and leaves no item in the structure. */
function withMaker(subject: TestedClass, infos: readonly FunctionInfo[], item: Type | undefined): TestedClass {
  const held = subject.functions?.variable?.type;
  const makers = infos.flatMap((info): Method[] => {
    const takes = info.parameters.map(
      (type, i) =>
        passingOf(info, i, held) ??
        (isInteger(type) && kindNamed(info.parameterNames[i]) !== 'item' ? 'capacity' : 'other'),
    );
    const returns = isSame(info.result, held) ? 'structure' : 'other';
    const isForNodes =
      takes.includes('capacity') &&
      isItem(info.parameters[takes.indexOf('capacity')], item ?? UNKNOWN) &&
      (!held || linksOf(pointee(held)).length > 0);
    const setsUp = !held || returns === 'structure' || takes.includes('address');
    return setsUp && !isForNodes && !takes.includes('other') ? [{ name: info.name, info, takes, returns }] : [];
  });
  const tries = makers.map((maker) => ({ ...subject, maker }));
  return tries.find((one) => attemptCalls(one, [{ action: 'create' }]).problem === undefined) ?? subject;
}

function withDestroyer(subject: TestedClass, offered: Candidate['offered']): TestedClass {
  const held = subject.functions?.variable?.type;
  const tries = [...offered].flatMap(([info, words]): TestedClass[] => {
    const passing = passingOf(info, 0, held);
    const isWhole =
      /list|stack|queue|all/i.test(info.name) &&
      says(words, 'delete') &&
      !says(words, 'queue') &&
      info.result.kind === 'void' &&
      passing === 'structure' &&
      linksOf(pointee(held)).length > 0;
    const frees =
      (says(words, 'free') || isWhole) && saysOnly(words, ['free', 'delete', 'clear']) && !/node$/i.test(info.name);
    if (!frees || info.parameters.length !== Number(passing !== undefined)) return [];
    return [{ ...subject, destroyer: { name: info.name, info, takes: passing ? [passing] : [], returns: 'other' } }];
  });
  // One that frees the struct too cannot be given a variable of the test's own.
  const freesVariable = (one: TestedClass): boolean => {
    const { problem } = attemptCalls(one, [{ action: 'create' }, { action: 'destroy' }]);
    return problem !== undefined && 'kind' in problem && (problem.kind === 'bad-free' || problem.kind === 'input');
  };
  return tries.find((one) => !freesVariable(one)) ?? subject;
}
