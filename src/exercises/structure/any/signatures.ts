// The ways in which a function can be called, going by its parameters.
import type { ClassType, FunctionInfo, Type } from '../../../languages/types.ts';
import type { ValueKind } from '../../bindings.ts';
import { isText } from '../items.ts';
import { kindNamed } from './names.ts';

/** What tells the parameters of a structure's functions apart. */
export interface Types {
  readonly item: Type;
  /** Of the variable that holds the structure, if that is passed to functions. */
  readonly held?: Type;
}

export const pointee = (type: Type | undefined): Type | undefined =>
  type?.kind === 'pointer' ? type.target : undefined;
export const isUntyped = ({ name }: Type): boolean => name === '';
export const isInteger = ({ kind, name }: Type): boolean =>
  /number|unsigned/.test(kind) && !/char|float|double/.test(name);
export const isNumeric = ({ kind }: Type): boolean => /number|unsigned/.test(kind);

/** Each use of a pointer type or a number type is an object of its own. */
export function isSame(a: Type | undefined, b: Type | undefined): boolean {
  if (!a || !b || a.kind !== b.kind) return false;
  return a.kind === 'pointer' ? isSame(a.target, pointee(b)) : a.kind === 'class' ? a === b : a.name === b.name;
}

export function isItem(type: Type | undefined, item: Type): boolean {
  return (
    type !== undefined && (isSame(type, item) || (isText(type) && isText(item)) || (isInteger(type) && isInteger(item)))
  );
}

/** The fields of a node that point to its neighbors. A class that is no node of a list, such as a tree's, has none. */
export function linksOf(type: Type | undefined): ClassType['fields'] {
  const links = type?.kind === 'class' ? type.fields.filter((field) => pointee(field.type) === type) : [];
  const isChain =
    links.length === 1 || (links.length === 2 && links.some(({ name }) => /pre|back|before|prior/i.test(name)));
  return isChain ? links : [];
}

/** How a parameter is given the structure, if it is. */
export function passingOf(
  { parameters, references }: FunctionInfo,
  i: number,
  held: Type | undefined,
): ValueKind | undefined {
  const type = parameters[i];
  if (isSame(type, held)) return references.includes(i) ? 'address' : 'structure';
  if (isSame(pointee(type), held)) return 'address';
  return isSame(type, pointee(held)) ? 'structure' : undefined;
}

function kindsOf(info: FunctionInfo, i: number, { item, held }: Types): ValueKind[] {
  const [type, named] = [info.parameters[i] as Type, kindNamed(info.parameterNames[i])];
  const passing = passingOf(info, i, held);
  if (passing) return [passing];
  if (isUntyped(type)) return named === 'other' ? [] : named === 'number' ? ['number', 'item'] : ['item', 'number'];
  const isOut = info.references.includes(i) ? isItem(type, item) : !isText(type) && isItem(pointee(type), item);
  const kinds: (ValueKind | false)[] = [isItem(type, item) && 'item', isInteger(type) && 'number', isOut && 'out'];
  const possible = kinds.filter((kind) => kind !== false);
  return named === 'number' ? possible.toReversed() : possible;
}

/** What each parameter could be, in every combination, the likeliest first. None if a value for one cannot be made up. */
export function waysToCall(info: FunctionInfo, types: Types): ValueKind[][] {
  const ways = info.parameters.reduce<ValueKind[][]>(
    (sofar, _, i) => sofar.flatMap((way) => kindsOf(info, i, types).map((kind) => [...way, kind])),
    [[]],
  );
  const count = (way: readonly ValueKind[]): number =>
    way.filter((kind) => kind === 'structure' || kind === 'address').length;
  const doubts = (way: readonly ValueKind[]): number =>
    way.filter((kind, i) => (kindNamed(info.parameterNames[i]) ?? kind) !== kind && /item|number/.test(kind)).length;
  return ways.filter((way) => count(way) === (types.held ? 1 : 0)).sort((a, b) => doubts(a) - doubts(b));
}

/** Whether a parameter's type or name says that it is of this kind. */
export function isKnownAs(kind: ValueKind, info: FunctionInfo, i: number, types: Types): boolean {
  const kinds = kindsOf(info, i, types).filter((one) => one !== 'out');
  return kinds.length === 1 || kindNamed(info.parameterNames[i]) === kind;
}
