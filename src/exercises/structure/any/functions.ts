// Functions may be given a struct, or the head of a list, or keep their structure in global variables.
import type { Program } from '../../../languages/program.ts';
import { RunError } from '../../../languages/run-error.ts';
import type { ClassType, FunctionInfo, Type } from '../../../languages/types.ts';
import { targetOf } from '../../../languages/values.ts';
import type { Method, TestedClass } from '../tested-class.ts';
import {
  ANOTHER_KIND,
  type Candidate,
  globalTypes,
  isAddName,
  itemTypeOf,
  NAMED,
  nodeAmong,
  structureOf,
  subjectOf,
  withOwnWords,
} from './candidate.ts';
import { kindNamed, says, saysOnly, wordsOf } from './names.ts';
import { attemptCalls } from './probe.ts';
import { isInteger, isItem, isSame, isUntyped, linksOf, passingOf, pointee } from './signatures.ts';

/** A type, and each that it leads to through pointers. */
const behind = (type: Type): Type[] => [type, ...(type.kind === 'pointer' ? behind(type.target) : [])];
const makesOne = ({ name }: FunctionInfo): boolean => says(wordsOf(name), 'make') && !wordsOf(name).includes('node');

export function functionCandidates(program: Program): Candidate[] {
  const all = program.functions.filter(
    ({ kind, name }) => kind === 'function' && name !== 'main' && /^\w+$/.test(name),
  );
  const adds = all.filter(isAddName);
  if (adds.length === 0 || adds.some(({ result }) => isUntyped(result))) return [];
  // A static function is a helper, unless all of them are static.
  const infos = adds.some(({ isPublic }) => isPublic) ? all.filter(({ isPublic }) => isPublic) : all;
  const structs = [...new Set(adds.flatMap(({ parameters }) => parameters.flatMap(behind)))].filter(
    (type): type is ClassType =>
      type.kind === 'class' &&
      (nodeAmong([type]) !== undefined || NAMED.test(type.name)) &&
      !ANOTHER_KIND.test(type.name),
  );
  return [...structs, undefined].flatMap((struct) => candidateOf(program, infos, struct) ?? []);
}

/** The type of the variable for a struct: a pointer if it is a node, or if a function makes it. */
function heldTypeOf(struct: ClassType, all: readonly FunctionInfo[]): Type {
  const types =
    linksOf(struct).length > 0
      ? all.flatMap(({ parameters }) => parameters.flatMap(behind))
      : all
          .filter(makesOne)
          .flatMap(({ result, parameters }) => [result, ...parameters.flatMap((type) => pointee(type) ?? [])]);
  return types.find((type) => pointee(type) === struct) ?? struct;
}

/** @param struct what the functions are given, if anything */
function candidateOf(program: Program, all: readonly FunctionInfo[], struct?: ClassType): Candidate | undefined {
  const held = struct && heldTypeOf(struct, all);
  const infos = all.filter((info) =>
    held
      ? isSame(info.result, held) || info.parameters.some((_, i) => passingOf(info, i, held))
      : info.parameters.flatMap(behind).every(({ kind }) => kind !== 'class'),
  );
  const add = infos.find(isAddName);
  if (!add) return undefined;
  const globals = globalTypes(program);
  const [node, isNode] = [nodeAmong(struct ? [struct] : globals), linksOf(struct).length > 0];
  const isStruct = struct !== undefined && !isNode;
  const structure = structureOf(
    [struct?.name ?? '', isStruct ? '' : add.place.file.replace(/linked_?list/i, '')],
    infos,
  );
  if (!node && !struct && structure === 'list') return undefined;

  const className = isStruct ? struct.name : structure;
  const type: ClassType = {
    kind: 'class',
    name: className,
    className,
    place: add.place,
    typeArguments: [],
    bases: [],
    fields: [],
    methods: infos,
  };
  const item = itemTypeOf(node, infos);
  const offered = withOwnWords(infos, [struct?.name ?? '', node?.name ?? '', item.name]);
  // A ring may be kept by its last node.
  const end = add.parameterNames.some((name) => /last|tail|rear/i.test(name)) ? 'last' : 'head';
  const variable = held && { name: isNode ? end : structure, type: held, isNode };
  const isGlobal = !held || globals.some((one) => nodeAmong([one]) || isInteger(one));
  const plain = { ...subjectOf(program, type, structure, item), functions: { variable }, isGlobal };
  const subject = withDestroyer(withMaker(plain, infos.filter(makesOne), item), offered);
  // How a struct without nodes must start is known only to the program's main.
  return struct && !node && !subject.maker ? undefined : { subject, types: { item, held }, offered };
}

/** The first that runs, and is not given an item. */
function withMaker(subject: TestedClass, infos: readonly FunctionInfo[], item: Type): TestedClass {
  const { type: held, isNode = true } = subject.functions?.variable ?? {};
  const makers = infos.flatMap((info): Method[] => {
    const isCapacity = (type: Type, i: number): boolean =>
      isInteger(type) && kindNamed(info.parameterNames[i]) !== 'item' && !(isNode && isItem(type, item));
    const takes = info.parameters.map(
      (type, i) => passingOf(info, i, held) ?? (isCapacity(type, i) ? 'capacity' : 'other'),
    );
    const returns = isSame(info.result, held) ? 'structure' : 'other';
    const setsUp = !held || returns === 'structure' || takes.includes('address');
    return setsUp && !takes.includes('other') ? [{ name: info.name, info, takes, returns }] : [];
  });
  const tries = makers.map((maker) => ({ ...subject, maker }));
  return tries.find((one) => attemptCalls(one, [{ action: 'create' }]).problem === undefined) ?? subject;
}

/** Its name may say that it frees the structure. If that only says clear or delete, what it does must show it. */
function withDestroyer(subject: TestedClass, offered: Candidate['offered']): TestedClass {
  const { type: held, isNode } = subject.functions?.variable ?? {};
  for (const [info, words] of offered) {
    const passing = passingOf(info, 0, held);
    const mayFree =
      words.length > 0 && saysOnly(words, ['free', 'delete', 'clear']) && !/node$|deq|pop|^is/i.test(info.name);
    if (!mayFree || info.parameters.length !== Number(passing !== undefined)) continue;
    const destroyer: Method = { name: info.name, info, takes: passing ? [passing] : [], returns: 'other' };
    const { run } = attemptCalls({ ...subject, destroyer }, [{ action: 'create' }]);
    const target = targetOf(run.driver.objects[0]?.read());
    const problem = run.run([{ action: 'destroy' }]);
    // One that frees the struct too cannot be given a variable of the test's own.
    if (problem instanceof RunError && (problem.kind === 'bad-free' || problem.kind === 'input')) continue;
    const losesHead =
      isNode && passing === 'structure' && info.result.kind === 'void' && /list|all|clear/i.test(info.name);
    const leavesStruct = !isNode && target?.region === 'heap' && target.lifetime === 'live';
    if (says(words, 'free') || losesHead || target?.lifetime === 'freed')
      return { ...subject, destroyer: { ...destroyer, leavesStruct } };
  }
  return subject;
}
