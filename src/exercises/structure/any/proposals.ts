// A name and a signature propose a role. Only trying the method confirms it.
import type { FunctionInfo, Type } from '../../../languages/types.ts';
import type { ValueKind } from '../../bindings.ts';
import { isAdd, isDelete, isReader, type Role, type StructureName } from '../contract.ts';
import { isText } from '../items.ts';
import { ROLES } from '../roles.ts';
import type { Method } from '../tested-class.ts';
import { fitOf, says } from './names.ts';
import {
  isItem,
  isKnownAs,
  isNumeric,
  isSame,
  isUntyped,
  linksOf,
  pointee,
  type Types,
  waysToCall,
} from './signatures.ts';

export interface Proposal {
  readonly role: Role;
  readonly method: Method;
  /** Undefined if only its parameters allow the role. */
  readonly fit: ReturnType<typeof fitOf>;
  /** Whether the method has the role even if it does something else, which is then a bug. */
  readonly isCertain: boolean;
}

const FITS = ['plain', 'open', 'possible', undefined];
const yieldsItem = (role: Role): boolean => /^(get|peek)/.test(role);
const changes = (role: Role): boolean => !isReader(role) && role !== 'print';

/** Every role that a method's parameters allow, the likeliest first. */
export function proposalsFor(
  info: FunctionInfo,
  words: readonly string[],
  structure: StructureName,
  types: Types,
): Proposal[] {
  const ways = waysToCall(info, types);
  const proposals = Object.entries(ROLES[structure]).flatMap(([key, { takes: wanted }]) => {
    const role = key as Exclude<Role, 'other'>;
    const mayHaveOut = yieldsItem(role) || (isDelete(role) && role !== 'removeValue');
    const fitting = ways.filter((way) => {
      const own = way.filter((kind) => kind === 'item' || kind === 'number');
      const outs = way.filter((kind) => kind === 'out').length;
      return own.toSorted().join() === wanted.toSorted().join() && outs <= Number(mayHaveOut);
    });
    return fitting.flatMap((takes, nth): Proposal[] => {
      const returns = resultOf(role, info, takes, types);
      // A `pop` that deletes every item is a bug, and no `clear`.
      const isOfOne =
        role === 'clear' && says(words, 'delete') && !/(list|stack|[^e]queue|all|nodes|items)$/i.test(info.name);
      const fit = isOfOne ? undefined : fitOf(words, role);
      if (returns === undefined || (returns === 'printed' && fit !== 'plain')) return [];
      const isCertain = fit === 'plain' && nth === 0 && leavesNoDoubt(role, info, takes, words, types);
      const conventions = { firstIndex: 0 };
      return [{ role, method: { name: info.name, info, takes, returns, conventions }, fit, isCertain }];
    });
  });
  const rankOf = ({ fit, isCertain }: Proposal): number => (isCertain ? -1 : FITS.indexOf(fit));
  return proposals.sort((a, b) => rankOf(a) - rankOf(b));
}

/** What the role makes of the function's result. Undefined if it cannot have the role with that one. */
function resultOf(
  role: Role,
  { result }: FunctionInfo,
  takes: readonly ValueKind[],
  { item, held }: Types,
): ValueKind | undefined {
  if (changes(role)) {
    const isHead = linksOf(pointee(held)).length > 0;
    const isCopy = takes.includes('structure') && (isHead || held?.kind === 'class');
    if (isCopy && isSame(result, held)) return 'structure';
    return takes.includes('out') ? 'item' : 'other';
  }
  const isNode = linksOf(pointee(result)).length > 0;
  if (yieldsItem(role)) {
    const isWhole = isUntyped(result) || isNode || isItem(result, item) || isItem(pointee(result), item);
    return takes.includes('out') || isWhole ? 'item' : result.kind === 'void' ? 'printed' : undefined;
  }
  if (role === 'print') return 'other';
  if (role === 'size' || role === 'find') return isUntyped(result) || isNumeric(result) ? 'number' : undefined;
  return result.kind === 'void' || isText(result) ? undefined : 'bool';
}

/** Whether a plain name is enough, or the method could still be meant to do something else. */
function leavesNoDoubt(
  role: Role,
  info: FunctionInfo,
  takes: readonly ValueKind[],
  words: readonly string[],
  types: Types,
): boolean {
  const { result } = info;
  const isKnown = (kind: ValueKind): boolean => isKnownAs(kind, info, takes.indexOf(kind), types);
  // On a stack or a queue, a method that names an end may be for the other one.
  if (
    /^(push|pop|peek)$/.test(role) &&
    words.some((word) => word !== 'top' && (says([word], 'front') || says([word], 'rear')))
  )
    return false;
  if (takes.includes('number')) return isKnown('number') || (says(words, 'at') && !words.includes('given'));
  if (role === 'removeValue') return isKnown('item') && !says(words, 'at');
  if (role === 'contains') return result.kind === 'bool' || (isUntyped(result) && says(words, 'contains'));
  if (role === 'find') return words.some((word) => /^(index|idx|position|pos)$/.test(word));
  if (role === 'isEmpty') return result.kind === 'bool' || words.includes('is');
  if (role === 'print') return result.kind === 'void' && words.some((word) => /^(print|display|show)$/.test(word));
  if (role === 'reverse') return isVoid(result) || isSame(result, types.held);
  // A node may be a sentinel, and a bare `get` or `view` may give the whole structure.
  if (yieldsItem(role))
    return isItem(result, types.item) && !isUntyped(result) ? true : words.includes('peek') && !isVoid(result);
  return isAdd(role) || isDelete(role) || role === 'size' || role === 'clear';
}

const isVoid = ({ kind }: Type): boolean => kind === 'void';
