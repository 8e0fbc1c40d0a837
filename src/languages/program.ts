// All that an exercise knows of a language. No address or offset gets past these interfaces.
import type { Place, SourceFile } from './source.ts';
import type { ClassType, FunctionInfo, Type } from './types.ts';
import type { Slot, Value } from './values.ts';

export interface Language {
  /** Whether a program can start in this file, which may depend on the files that it is `among`. */
  hasMain(file: SourceFile, among?: readonly SourceFile[]): boolean;
  /** Builds as much as it can: an error in one function leaves the others ready to run. */
  build(files: readonly SourceFile[], options?: BuildOptions): Promise<Program>;
}

export interface BuildOptions {
  /** Whether any class and method may be called, and not only what `main` uses. */
  readonly forTests?: boolean;
  /** The file that the program starts in, for a language in which any file could. */
  readonly main?: string;
  /** Files that are used only if the others need something from them. */
  readonly optional?: readonly string[];
  /** Files that are not the student's, and that no message may quote. */
  readonly hidden?: readonly string[];
}

export interface CompileError {
  readonly message: string;
  readonly place: Place | undefined;
  /** What to do about it, where the message does not say. */
  readonly hint?: string;
  /** Whether the student's own compiler would accept the code, as long as nothing uses the function with the error. */
  readonly onlyIfUsed?: boolean;
  /** Whether it may come only from the type of item that the tests put into a generic class. */
  readonly isAboutItem?: boolean;
}

/** How a language writes the few pieces of code that messages show. */
export interface Dialect {
  readonly null: string;
  /** What stands between a class and its method. */
  readonly scope: string;
  /** A statement that makes an empty structure of numbers, without its semicolon. */
  create(type: ClassType, name: string, args: string): string;
  /** One that lets go of it, where there are no destructors. */
  release?(name: string): string;
}

const CPP: Dialect = {
  null: 'nullptr',
  scope: '::',
  create: (type, name, args) => `${type.name} ${name}${args && `(${args})`}`,
};

export const dialectOf = ({ dialect = CPP }: Program): Dialect => dialect;

export interface Program {
  /** That of C++, unless it is given. */
  readonly dialect?: Dialect;
  /** The default of `StartOptions.maxDepth`, if that is not several thousand. */
  readonly maxDepth?: number;
  /** What the student should know about how it was built. */
  readonly notes?: readonly string[];
  /** The student's own. A generic class is here once for each type that it holds. */
  readonly classes: readonly ClassType[];
  /** Those outside any class. */
  readonly functions: readonly FunctionInfo[];
  readonly errors: readonly CompileError[];
  /** The files that could not be used at all, each with the error that is the reason. */
  readonly leftOut: ReadonlyMap<string, CompileError>;
  /** The files that are included or imported, and are not there, by the file that asks for them. */
  readonly missingFiles: ReadonlyMap<string, readonly string[]>;
  /** A new run, with memory of its own, no real file and no network. */
  start(options?: StartOptions): Process;
  /** A faster one, that cannot be observed and whose errors say nothing. To explain one, repeat the run with `start`. */
  startQuick?(): Process;
}

export interface StartOptions {
  /** Gives a file that it may read, by its path from the program's folder. What it writes stays in memory. */
  readFile?(path: string): Uint8Array | undefined;
  /** Gives more of its standard input, or nothing at the end. It may throw a `RunError` to end the run. */
  readInput?(): Uint8Array | undefined;
  /** Is told all that it prints. The bytes are only lent. */
  onOutput?(bytes: Uint8Array, isError: boolean): void;
  /** How many calls may be under way at once. The default is possible in every browser. */
  readonly maxDepth?: number;
}

/** A slot stands for the object that it holds. A number stands for a struct too, whose first number it is. */
export type Argument = number | boolean | string | null | Slot;

/** A call that is under way. */
export interface Frame {
  readonly function: FunctionInfo;
  /** The line that it has got to. */
  readonly place: Place;
  /** `this`, the parameters, and the locals that are in scope. */
  variables(): Slot[];
}

/** The part of a process that a recording shows. */
export interface Memory {
  /** The outermost first. */
  readonly frames: readonly Frame[];
  /** The global variables, and the objects that the tests have made. */
  globals(): readonly Slot[];
  /** Set if an object that nothing leads to is garbage, and not a leak. */
  readonly collectsGarbage?: boolean;
  /** What has been printed, up to a limit. */
  readonly output: string;
}

/** One run of a program. Each method that runs the student's code may throw a `RunError`, which ends the run. */
export interface Process extends Memory {
  observer: Observer | undefined;
  /** How many steps each call from outside may take. A step is a call or a turn of a loop. */
  stepLimit: number;
  /** How many times as long as in C++ a step takes, if it is slower. A limit that stands for a time is divided by it. */
  readonly stepCost?: number;
  /** How many all calls have taken. */
  readonly steps: number;
  /** Makes an object, which is shown under `name`. Without a constructor it is made without arguments. */
  create(name: string, type: ClassType, maker?: FunctionInfo, args?: readonly Argument[]): Slot;
  destroy(object: Slot): void;
  /** Makes a variable without a value, for functions that are given their structure. Only C and C++ have this. */
  declare?(name: string, type: Type): Slot;
  /** Sets such a variable to what the latest call returned. `null` makes all of it zero. */
  assign?(variable: Slot, value: Value): void;
  call(callee: FunctionInfo, self: Slot | undefined, args?: readonly Argument[]): Value;
  /** Runs the program from its start to its end, and gives its exit status. */
  runMain(args: readonly string[]): number;
  /** Calls `action` once, as soon as the program has taken this many steps in all. */
  setAlarm(steps: number, action: () => void): void;
  /** Those that it has made or changed, by their paths. */
  writtenFiles(): ReadonlyMap<string, Uint8Array>;
  /** Lets the call that is under way take only a few more steps: enough to show which loop it is in. */
  interrupt(): void;
  /** While there is an observer, calls `action` after each assignment to a field of this name. It costs far less than `write`. */
  watch?(field: Slot, action: () => void): void;
  /** Lets another run have its memory. Nothing of it may be used after that, not even a slot. */
  close?(): void;
  /** The blocks that were allocated and that nothing leads to any more, the oldest first. Ask between calls. */
  leaks(): Leak[];
}

export interface Leak {
  readonly place: Place;
  /** The function that allocated it. */
  readonly function: string;
  /** Undefined if it was never used as anything. */
  readonly object: Slot | undefined;
}

/** Is told what a program does. Each method costs time only if the observer has it. */
export interface Observer {
  /** The innermost frame is about to run its line. */
  line?(): void;
  /** The innermost frame is new, and has its parameters. */
  enter?(frame: Frame): void;
  /** The innermost frame is about to end. It has no result if an exception ends it. */
  leave?(frame: Frame, result: () => Value | undefined): void;
  /** A field or an element is read. */
  read?(slot: Slot): void;
  /** A slot is being written or, if that is not certain, was lent to the library. Its new value is there by the next line. */
  write?(slot: Slot, isCertain: boolean): void;
  /** An object was allocated or freed, or a variable went out of scope. */
  changeLifetime?(slot: Slot): void;
}
