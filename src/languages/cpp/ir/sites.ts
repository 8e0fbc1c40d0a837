import type { Place } from '../../source.ts';
import type { CppFunction, CppType } from './cpp-types.ts';

/** How a block was allocated. It must be freed in the matching way. */
export type AllocationForm = 'new' | 'new[]' | 'malloc';

/** A block of statements, or a function's body. */
export interface Scope {
  readonly parent: Scope | undefined;
}

/** A place where the program calls a hook, with what is known of it before the program runs. */
export interface Site {
  readonly place: Place;
  readonly function: CppFunction;
  readonly scope: Scope | undefined;
  /** The student's words for what is used there, as in `node->next`. */
  readonly expression?: string;
  /** The same for the pointer or array that it is reached through, as in `node`. */
  readonly through?: string;
  readonly isWrite?: boolean;
  /** For arithmetic that is checked, as in `+` or `<<`. */
  readonly operator?: string;
  /** For a call. */
  readonly callee?: string;
  readonly usesResult?: boolean;
  /** For an allocation or its opposite. */
  readonly form?: AllocationForm;
  readonly type?: CppType;
}

export interface Variable {
  readonly name: string;
  readonly type: CppType;
  readonly place: Place;
  readonly scope?: Scope;
  readonly isParameter?: boolean;
  /** Whether it gets no value from its declaration alone. */
  readonly startsUnset?: boolean;
  /** Whether the hook is given the address of a pointer to it. */
  readonly isIndirect?: boolean;
}

/** What the numbers in a program's hooks stand for. All its modules share them. */
export class HookTables {
  readonly sites: Site[] = [];
  readonly variables: Variable[] = [];
  /** The functions and global variables whose addresses the program lists, with the module that lists each. */
  readonly symbols: { readonly module: number; readonly index: number; readonly variable?: Variable }[] = [];
  readonly functions = new Set<CppFunction>();
}

/** Each byte of memory that has not been given a value. No UTF-8 text has it, and as a pointer it leads nowhere. */
export const UNSET_BYTE = 0xf7;
export const UNSET_WORD = 0xf7f7f7f7 | 0;

export const LONG_IS_SHORT = 'A long has 32 bits here, as in Visual Studio, so use long long for larger numbers';

/** The site of every loop in the library. */
export const NO_SITE = -1;
