import { type Instruction, labelsOf } from './parse.ts';

/**
 * What an instrumented program calls, with the types of the parameters. The first seven are called so often that
 * runtime.cpp answers them, and passes on only what matters. `runtime/hooks.ts` answers the rest.
 */
const HOOKS = {
  /** A line is about to run. */
  line: ['i32'],
  /** A loop turns. */
  turn: ['i32'],
  /** A value is used, which must not be the pattern that is given with it. That is 0 for a file. */
  use: ['i32', 'i32', 'i32'],
  /** Two signed numbers are added, subtracted or multiplied, as the character says. The result must fit. */
  compute32: ['i32', 'i32', 'i32', 'i32'],
  compute64: ['i32', 'i32', 'i64', 'i64'],
  /** A plain local was written. */
  wrote: ['ptr'],
  /** So many bytes are read or written at an address that was computed from a base. */
  access: ['i32', 'ptr', 'ptr', 'i32'],
  enter: ['i32', 'i32'],
  /** With the address of the result. */
  leave: ['ptr'],
  noReturn: [],
  /** Gives the memory for a local that may be pointed to. */
  local: ['i32', 'i32'],
  declare: ['i32', 'ptr'],
  /** The scope of such a local begins or ends. */
  scope: ['ptr', 'i32'],
  /** An array of known length is indexed. */
  index: ['i32', 'i32', 'i32'],
  /** The library was given this address, and has returned. */
  changed: ['i32', 'ptr'],
  /** The library has put a string at an address, or has scanned into it with a format. */
  wroteText: ['i32', 'ptr', 'ptr'],
  allocated: ['i32', 'ptr'],
  freeing: ['i32', 'ptr'],
} as const;

type HookName = keyof typeof HOOKS;
const resultOf = (name: string): string => (name === 'local' ? 'ptr' : 'void');

export const HOOK_DECLARATIONS = [
  '@nemo_site = external global i32',
  ...Object.entries(HOOKS).map(
    ([name, types]) => `declare ${resultOf(name)} @nemo_${name}(${types.join(', ')}) nounwind`,
  ),
].join('\n');

export function hook(name: HookName, ...args: readonly (string | number)[]): string {
  return `  call ${resultOf(name)} @nemo_${name}(${HOOKS[name].map((type, i) => `${type} ${args[i]}`).join(', ')})`;
}

/** Tells where the program is without calling anything. */
export const setSite = (site: number): string => `  store i32 ${site}, ptr @nemo_site`;

/** The size of an IR type, as a constant. */
export const sizeOf = (type: string): string => `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;

/** A jump to a block that is above it is a turn of a loop. */
export function jumpsBack(instruction: Instruction, above: ReadonlySet<string>): boolean {
  const isJump = instruction.opcode === 'br' || instruction.opcode === 'indirectbr';
  return isJump && labelsOf(instruction).some((label) => above.has(label));
}
