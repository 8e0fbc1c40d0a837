import type { CourseRules } from '../../../exercises/nemo/rules.ts';
import type { ProgramInput } from '../../../exercises/program/record-program.ts';
import type { Report } from '../../../exercises/report.ts';
import type { OfferedMethod } from '../../../exercises/structure/own-calls.ts';
import type { PointsTable } from '../../../grading/own-grade.ts';
import type { CompilerFile } from '../../../languages/cpp/toolchain/packed-compiler.ts';
import type { SourceFile } from '../../../languages/source.ts';
import type { Handout } from '../../../projects/handout.ts';
import type { Headers } from './header-cache.ts';

/** The address of a folder on the page's own site, or the files that a saved page carries. */
export type CompilerSource = string | Readonly<Record<CompilerFile, Blob>>;

export interface PickedFile {
  /** With its folders. */
  readonly path: string;
  /** Undefined if the browser cannot open it. */
  readonly file: File | undefined;
}

/** The code that one press of Run took. */
export interface CodeToTest {
  readonly files: readonly SourceFile[];
  readonly rules: CourseRules;
  /** With it, the code is tested and scored as in grading. */
  readonly handout?: Handout;
}

/** A program as one press of Run took it, and all that it has been given since. */
export interface ProgramRun {
  readonly files: readonly SourceFile[];
  /** The file in which it starts. Undefined if no `main` was seen, which a syntax error can cause. */
  readonly main: string | undefined;
  readonly input: ProgramInput;
}

/** How a worker gets its compiler. */
export interface Toolchain {
  /** Undefined for code that needs none. */
  readonly source: CompilerSource | undefined;
  readonly cached: Headers;
}

export type Compilation = CodeToTest & Toolchain;

export type Findings =
  | {
      readonly report: Report;
      readonly methods: Readonly<Record<string, readonly OfferedMethod[] | undefined>>;
      readonly points?: PointsTable;
    }
  | { readonly report?: undefined; readonly obstacle: string; readonly lacksStarter: boolean };

/** What the worker says while it works. */
export interface Progress {
  readonly stage?: string;
  /** Of the present stage, from 0 to 1. */
  readonly share?: number;
  readonly cached?: Headers;
}

/** What the worker can ask of the page. */
export interface PageApi {
  tell(progress: Progress): void;
  read(blob: Blob): Promise<ArrayBuffer>;
}

export const NO_COMPILER =
  'This page does not have the C++ compiler. Ask your teacher for the page “with the C++ compiler”, which is one file of about 40 MB. The manual lists other ways, under My code (press ?). TypeScript and JavaScript work here without it.';
