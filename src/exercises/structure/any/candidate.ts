// What may be a list, a stack or a queue, before its methods are understood.
import type { Program } from '../../../languages/program.ts';
import type { ClassType, FunctionInfo, Type } from '../../../languages/types.ts';
import type { StructureName } from '../contract.ts';
import { itemsOf, NUMBERS } from '../items.ts';
import type { TestedClass } from '../tested-class.ts';
import { kindNamed, says, saysOnly, wordsOf } from './names.ts';
import { type Proposal, proposalsFor } from './proposals.ts';
import { isInteger, linksOf, pointee, type Types } from './signatures.ts';

export interface Candidate {
  readonly subject: TestedClass;
  readonly types: Types;
  /** Its public methods, each with the words of its name that are not the structure's own. */
  readonly offered: ReadonlyMap<FunctionInfo, readonly string[]>;
}

export const NAMED = /stack|lifo|queue|fifo|deque|list|chain|sequence/i;
export const ANOTHER_KIND = /iterator|priority|heap|tree|graph|hash|cache|exception|skip/i;
/** In place of an item type for which the tests cannot make up values. */
const NO_ITEM: Type = { kind: 'void', name: 'void' };

export const isAddName = ({ name }: FunctionInfo): boolean => says(wordsOf(name), 'add');

export const allProposals = ({ subject, types, offered }: Candidate, info: FunctionInfo): Proposal[] =>
  proposalsFor(info, offered.get(info) ?? [], subject.structure, types);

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

export const fieldsOf = (type: Type | undefined): Type[] =>
  type?.kind === 'class' ? [...type.bases.flatMap(fieldsOf), ...type.fields.map((field) => field.type)] : [];

/** The class of the nodes that one of these types is, points to or has. */
export function nodeAmong(types: readonly Type[]): ClassType | undefined {
  const nodes = types.map((type) =>
    linksOf(pointee(type) ?? type).length > 0 ? (pointee(type) ?? type) : nodeAmong(fieldsOf(type)),
  );
  return nodes.find((node) => node !== undefined) as ClassType | undefined;
}

/** What the nodes hold, or else what the methods add. */
export function itemTypeOf(node: ClassType | undefined, infos: readonly FunctionInfo[]): Type {
  const held = node?.fields.filter((field) => !linksOf(node).includes(field)).map(({ type }) => type);
  if (held) return held.length === 1 && held[0] && itemsOf(held[0]) ? held[0] : NO_ITEM;
  const taken = infos
    .filter(isAddName)
    .flatMap(({ parameters, parameterNames }) => parameters.filter((_, i) => kindNamed(parameterNames[i]) !== 'number'))
    .filter((type) => itemsOf(type) && type.kind !== 'class');
  return taken.find((type) => !isInteger(type)) ?? taken[0] ?? NO_ITEM;
}

/** By the first of `names` that tells, and else by the functions. What has positions, or adds at both ends, is a list. */
export function structureOf(names: readonly string[], infos: readonly FunctionInfo[]): StructureName {
  const name = names.find((one) => NAMED.test(one)) ?? '';
  const [hint = ''] = /stack|lifo|queue|fifo/i.exec(name) ?? [];
  const words = infos.map((info) => wordsOf(info.name));
  const adds = words.filter((one) => says(one, 'add'));
  const hasPositions = infos.some(({ parameterNames }) => parameterNames.some((one) => kindNamed(one) === 'number'));
  if (hasPositions || (adds.length > 1 && (!hint || adds.some((one) => says(one, 'front'))))) return 'list';
  if (hint) return /stack|lifo/i.test(hint) ? 'stack' : 'queue';
  if (adds.some((one) => says(one, 'queue'))) return 'queue';
  const has = (verb: string): boolean => words.some((one) => one.includes(verb) && saysOnly(one, ['add', 'delete']));
  return name === '' && has('push') && has('pop') ? 'stack' : 'list';
}

export function subjectOf(program: Program, type: ClassType, structure: StructureName, item: Type): TestedClass {
  const items = itemsOf(item) ?? NUMBERS;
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

export const globalTypes = (program: Program): Type[] =>
  program
    .start()
    .globals()
    .map(({ type }) => type);
