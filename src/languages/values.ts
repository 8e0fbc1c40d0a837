import type { Type } from './types.ts';

/**
 * What a slot holds. `null` is a null pointer. `S` is how a value refers to other slots: in a running program by the
 * slots themselves, and in a recording by their numbers.
 */
export type Value<S = Slot> = number | boolean | string | null | Unset | Literal | Pointer<S> | Composite<S>;

/** A value that was never set. */
export interface Unset {
  readonly kind: 'unset';
}

/** A value that is shown as this text: an enum's member, a character, `undefined`, or an address that leads nowhere. */
export interface Literal {
  readonly kind: 'literal';
  readonly text: string;
}

export interface Pointer<S = Slot> {
  readonly kind: 'pointer';
  readonly target: S;
}

/** The fields of an object, or the elements of an array or another container. */
export interface Composite<S = Slot> {
  readonly kind: 'object' | 'array';
  readonly parts: readonly S[];
  /** How many more elements there are than `parts` has. */
  readonly omitted?: number;
}

export const literal = (text: string): Literal => ({ kind: 'literal', text });

export const UNSET: Unset = { kind: 'unset' };

/** What a function returns if it ends without a `return`. */
export const NO_RESULT = literal('no value');

export const UNDEFINED = literal('undefined');

/** `ended` is for a local variable whose scope has ended. */
export type Lifetime = 'live' | 'freed' | 'ended';

/** A place that holds a value: a variable, an object on the heap, a field or an element. It is the same object each time. */
export interface Slot {
  /** Of the variable or field, or the index of an element. An object on the heap has none. */
  readonly name: string;
  readonly type: Type;
  /** The object or array that it is part of. */
  readonly parent: Slot | undefined;
  readonly region: 'global' | 'stack' | 'heap';
  readonly lifetime: Lifetime;
  read(): Value;
}

const kindOf = <S>(value: Value<S> | undefined): string | undefined =>
  typeof value === 'object' ? value?.kind : undefined;

export const isUnset = <S>(value: Value<S> | undefined): value is Unset => kindOf(value) === 'unset';
export const isLiteral = <S>(value: Value<S> | undefined): value is Literal => kindOf(value) === 'literal';
export const isPointer = <S>(value: Value<S> | undefined): value is Pointer<S> => kindOf(value) === 'pointer';
export const isComposite = <S>(value: Value<S> | undefined): value is Composite<S> =>
  kindOf(value) === 'object' || kindOf(value) === 'array';

/** Whether it is a null pointer, or what a language has beside that for the same purpose. */
export const isNull = <S>(value: Value<S> | undefined): boolean => value === null || value === UNDEFINED;

/** The slot that a value points to, if it is a pointer. */
export const targetOf = <S>(value: Value<S> | undefined): S | undefined =>
  isPointer(value) ? value.target : undefined;

/** The fields or elements of a value, if it has any. */
export const partsOf = <S>(value: Value<S> | undefined): readonly S[] => (isComposite(value) ? value.parts : []);
