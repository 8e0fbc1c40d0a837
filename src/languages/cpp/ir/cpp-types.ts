import type { ClassType, FunctionInfo, SimpleType, Type } from '../../types.ts';
import type { Signature } from './parse.ts';

/** How the bytes of a type are read. */
export type Layout =
  | { readonly form: 'signed' | 'unsigned' | 'float' | 'char' | 'bool' | 'string' | 'item' | 'opaque' }
  | { readonly form: 'enum'; readonly names: ReadonlyMap<number, string> }
  | { readonly form: 'pointer'; readonly target: CppType; readonly isReference?: boolean }
  /** An array whose length is set at run time has none here. */
  | { readonly form: 'array'; readonly element: CppType; readonly length: number | undefined }
  | Container
  | { readonly form: 'record'; readonly members: Member[] };

/** One of the library's, by how it keeps its elements. */
export interface Container {
  readonly form: 'container';
  readonly kind: 'vector' | 'deque' | 'list' | 'tree' | 'hash';
  readonly element: CppType;
}

export type CppType = Type & { size: number; layout: Layout };

export interface Member {
  readonly name: string;
  readonly type: CppType;
  readonly offset: number;
}

export interface CppClass extends ClassType {
  size: number;
  /** With the members that it inherits. */
  readonly layout: Extract<Layout, { form: 'record' }>;
  readonly baseOffsets: Map<ClassType, number>;
  /** What `Lifetime` in prelude.h does for it, by the name of the function. */
  readonly lifetime: Map<string, CppFunction>;
}

export interface CppFunction extends FunctionInfo {
  readonly parameterNames: string[];
  /** With references as pointers. */
  readonly passed: readonly CppType[];
  readonly returned: CppType;
  /** The class of a method's object, the library's too. */
  readonly self: CppType | undefined;
  /** Where its address is among the program's symbols, and how it is called. */
  definition?: { readonly symbol: number; readonly signature: Signature };
}

/** The type that the tested templates hold. Students are shown `int` in its place. */
export const ITEM = 'nemo_tests::Item';

export const simple = (kind: SimpleType['kind'], name: string, size: number, layout: Layout): CppType => ({
  kind,
  name,
  size,
  layout,
});
export const VOID = simple('void', 'void', 0, { form: 'opaque' });

export const pointerTo = (target: CppType, isReference = false): CppType => ({
  kind: 'pointer',
  name: `${target.name}${isReference ? '&' : '*'}`,
  target,
  size: 4,
  layout: { form: 'pointer', target, isReference },
});

export const arrayOf = (element: CppType, length: number | undefined): CppType =>
  simple('unknown', element.name.replace(/(\[\d*\])*$/, `[${length ?? ''}]$&`), element.size * (length ?? 0), {
    form: 'array',
    element,
    length,
  });

export const alignUp = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

export function alignmentOf({ layout, size, kind }: CppType): number {
  if (layout.form === 'record') return Math.max(1, ...layout.members.map(({ type }) => alignmentOf(type)));
  if (layout.form === 'array') return alignmentOf(layout.element);
  return ['number', 'unsigned', 'bool', 'enum'].includes(kind) ? size : 4;
}

export const withoutReference = (type: CppType): CppType =>
  type.layout.form === 'pointer' && type.layout.isReference ? type.layout.target : type;

/** As a student would write it. A `$` is what `repairs.ts` adds to a name that the library has too. */
export const plainName = (name: string): string =>
  name
    .replaceAll(ITEM, 'int')
    .replace(/std::(__2::)?|\$/g, '')
    .replace(/, (allocator|char_traits|default_delete|less|hash|equal_to|deque)<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>/g, '')
    .replace(/basic_(\w+)<char ?>/g, '$1')
    .replaceAll(' >', '>');
