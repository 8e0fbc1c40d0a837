import type { Place } from './source.ts';

/** A type, without `const` or `&`. Its `name` is as the student would write it. */
export type Type = SimpleType | EnumType | PointerType | ClassType;

/** `item` is what a generic class holds in the tests. In a language without declared types, everything is `unknown`. */
export interface SimpleType {
  readonly kind: 'void' | 'bool' | 'number' | 'unsigned' | 'string' | 'item' | 'unknown';
  readonly name: string;
}

export const UNKNOWN: SimpleType = { kind: 'unknown', name: '' };

export interface EnumType {
  readonly kind: 'enum';
  readonly name: string;
  /** In the order of their declaration. */
  readonly members: readonly string[];
}

export interface PointerType {
  readonly kind: 'pointer';
  readonly name: string;
  readonly target: Type;
}

export interface ClassType {
  readonly kind: 'class';
  /** As in `List<Point>`. */
  readonly name: string;
  /** As in `List`. */
  readonly className: string;
  readonly place: Place;
  readonly typeArguments: readonly Type[];
  readonly bases: readonly ClassType[];
  /** Its own, without those that it inherits. */
  readonly fields: readonly { readonly name: string; readonly type: Type }[];
  /** Those that the student declared in it, with its constructors and its destructor. */
  readonly methods: readonly FunctionInfo[];
}

export interface FunctionInfo {
  /** Without its class. */
  readonly name: string;
  /** `assignment` is a copy assignment. */
  readonly kind: 'function' | 'method' | 'constructor' | 'copy-constructor' | 'destructor' | 'assignment';
  readonly owner: ClassType | undefined;
  /** Of its body, if it has one. */
  readonly place: Place;
  /** Without `this`. */
  readonly parameters: readonly Type[];
  /** Known once it has a body. */
  readonly parameterNames: readonly string[];
  /** The positions of the parameters that are references, through which it may change the caller's variable. */
  readonly references: readonly number[];
  readonly result: Type;
  /** A function outside any class is public unless it is `static`. */
  readonly isPublic: boolean;
  readonly hasBody: boolean;
}

/** A class's own methods, and then those that it inherits. */
export function methodsOf({ methods, bases }: ClassType): FunctionInfo[] {
  return [...methods, ...bases.flatMap(methodsOf).filter(({ kind }) => kind === 'method')];
}
