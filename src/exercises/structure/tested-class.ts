import type { Program } from '../../languages/program.ts';
import type { ClassType, FunctionInfo, Type } from '../../languages/types.ts';
import type { BoundMethod } from '../bindings.ts';
import type { Conventions, Role, Subject } from './contract.ts';
import type { Items } from './items.ts';
import type { Shape } from './nodes.ts';

export interface Method extends BoundMethod {
  readonly conventions?: Conventions;
}

/** With `isNode`, it points straight to a node, and not to a struct that has the head. */
interface Variable {
  readonly name: string;
  readonly type: Type;
  readonly isNode: boolean;
}

/** A student's structure, in the program that it is part of. Functions that work on one count as a class. */
export interface TestedClass extends Subject {
  readonly program: Program;
  readonly type: ClassType;
  readonly items: Items;
  readonly methods: Readonly<Partial<Record<Role, Method>>>;
  /** For each role that is required and has no method, those whose signatures fit it. */
  readonly missing: ReadonlyMap<Role, readonly BoundMethod[]>;
  /** The methods whose role another has, and those that are only called. Each is tested alone. */
  readonly others: readonly { readonly role: Role; readonly method: Method }[];
  /** Why each of the rest is not tested. */
  readonly untested: ReadonlyMap<FunctionInfo, string>;
  /** Whether it is a part of the Nemo assignment. */
  readonly isNemo?: boolean;
  /** Undefined if it has no nodes, or they cannot be read. */
  readonly shape?: Shape;
  /** Set if it is functions and not a class. Unless they keep it in globals, the tests keep it in such a variable. */
  readonly functions?: { readonly variable?: Variable };
  /** What makes an empty one, if that takes a function or a constructor with an argument, and the function that frees it. */
  readonly maker?: Method;
  readonly destroyer?: Method & { readonly leavesStruct?: boolean };
}

/** What a structure that needs a capacity is given. */
export const CAPACITY = 2000;

/** Whether it is the assignment's linked list, and no nodes were found in it. */
export const lacksNodes = ({ isNemo, structure, shape }: TestedClass): boolean =>
  isNemo === true && structure === 'list' && shape === undefined;

export const methodOfKind = ({ type }: TestedClass, kind: FunctionInfo['kind']): FunctionInfo | undefined =>
  type.methods.find((method) => method.kind === kind && method.isPublic);

export const withMethod = (subject: TestedClass, role: Role, method: Method): TestedClass => ({
  ...subject,
  methods: { ...subject.methods, [role]: method },
});

export function variableNameOf({ structure, functions }: TestedClass, isOther = false): string {
  return isOther ? 'other' : (functions?.variable?.name ?? structure);
}
