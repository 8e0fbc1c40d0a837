import type { Member } from '../building/layouts.ts';
import { ITEM, lastName, membersOfClass, membersOfTested } from '../structures/nodes.ts';
import type { TestedClass } from '../structures/trial.ts';
import type { FieldInfo } from './node-film.ts';

const WHOLE_NUMBER = /^(unsigned )?(int|long|long long)$|^(std::)?s?size_t$|^unsigned$/;
/** Its pointer is its first word. */
const OWNING_POINTER = /^(?:std::)?unique_ptr<(.*?)(?:, .*)?>$/;

export interface DrawnFields {
  readonly structureFields: readonly FieldInfo[];
  /** The link to the next node is the first of its pointers. */
  readonly nodeFields: readonly FieldInfo[];
  readonly nodeClass: string | undefined;
}

/** The members that can be drawn. Unlike a list's shape, this needs no names that it knows. */
export function fieldsOf({ cast, executable: { layouts } }: TestedClass): DrawnFields {
  const pointee = (type: string): string | undefined => (type.endsWith('*') ? type : OWNING_POINTER.exec(type)?.[1]);
  // Until some method makes a node, its class has no layout, and only its name tells.
  const isNodeType = (type: string | undefined): boolean =>
    type !== undefined && (membersOfClass(type, layouts)?.some((member) => member.type === ITEM) ?? /node/i.test(type));

  /** A stack's list is a member, and its members count as the stack's. */
  const flatten = (members: readonly Member[]): Member[] =>
    members.flatMap((member) => {
      const isOwnClass = !pointee(member.type) && !/^(std::)?(vector|deque|list|array)</.test(member.type);
      const inner = isOwnClass && member.type !== ITEM ? (layouts.get(member.type) ?? []) : [];
      if (inner.length === 0) return member;
      return flatten(inner).map(({ name, type, offset }) => ({
        name: `${member.name}.${name}`,
        type,
        offset: member.offset + offset,
      }));
    });
  const describe = ({ name, type, offset }: Member): FieldInfo[] => {
    if (type === ITEM) return [{ name, kind: 'item', offset }];
    if (isNodeType(pointee(type))) return [{ name, kind: 'pointer', offset }];
    return WHOLE_NUMBER.test(type) ? [{ name, kind: 'number', offset }] : [];
  };

  const members = flatten(membersOfTested(cast, layouts));
  const nodeType = members.map(({ type }) => pointee(type)).find(isNodeType);
  const ofNode = (nodeType === undefined ? [] : (membersOfClass(nodeType, layouts) ?? [])).flatMap(describe);
  const pointsBack = ({ name }: FieldInfo): number => Number(/pre?v|pred|back|before/i.test(name));
  return {
    structureFields: members.flatMap(describe).filter(({ kind }) => kind !== 'item'),
    nodeFields: ofNode.filter(({ kind }) => kind !== 'number').sort((a, b) => pointsBack(a) - pointsBack(b)),
    nodeClass: nodeType && lastName(nodeType),
  };
}
