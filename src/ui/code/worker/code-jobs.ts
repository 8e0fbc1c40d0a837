// Everything that takes time, or runs a student's code, happens here, in a worker.

import { MissingStarter } from '../../../exercises/nemo/missing-starter.ts';
import { type RecordingRequest, recordTest, type TestRecording } from '../../../exercises/nemo/record-test.ts';
import { testSubmission } from '../../../exercises/nemo/test-submission.ts';
import { buildProgram } from '../../../exercises/program/build-program.ts';
import { type ProgramRecording, recordProgram } from '../../../exercises/program/record-program.ts';
import { offeredMethods } from '../../../exercises/structure/own-calls.ts';
import { type LazyFile, placeholder } from '../../../files/lazy-file.ts';
import { chooseLanguage, languageNameOf } from '../../../languages/choose.ts';
import { cppLanguage } from '../../../languages/cpp/index.ts';
import type { Compiler } from '../../../languages/cpp/toolchain/compiler.ts';
import type { CompileError, Language, Program } from '../../../languages/program.ts';
import type { SourceFile } from '../../../languages/source.ts';
import type { Draft } from '../../../projects/assignment/draft.ts';
import { readDraft, readStarter } from '../../../projects/assignment/read-draft.ts';
import { codeOf, mainsOf } from '../../../projects/programs.ts';
import { type FolderReading, readFolder } from '../../../projects/read-folder.ts';
import { type ScoredBuild, type TestCode, testAsGraded } from '../../../projects/test-as-graded.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import { loadCompiler, packCompiler } from './load-compiler.ts';
import { loadJs } from './load-js.ts';
import { readBlob, tell } from './page.ts';
import {
  type Compilation,
  type Findings,
  NO_COMPILER,
  type PickedFile,
  type ProgramRun,
  type Toolchain,
} from './protocol.ts';
import WARM_UP from './warm-up.cpp?raw';

const STAGES = { compiling: 'Compiling…', testing: 'Testing…' };

let compiler: Promise<Compiler> | undefined;
let latest: { readonly key: string; readonly build: ScoredBuild } | undefined;
/** A line of input runs the same program again. */
let latestProgram: { readonly key: string; readonly program: Program; readonly error?: CompileError } | undefined;

export function languageOf(code: readonly SourceFile[], { source, cached }: Toolchain): Promise<Language> {
  const cpp = async (): Promise<Language> => {
    if (source === undefined) throw new InputError(NO_COMPILER);
    compiler ??= loadCompiler(source, cached).catch((error) => {
      compiler = undefined;
      throw error;
    });
    return cppLanguage(await compiler);
  };
  return chooseLanguage(code, { cpp, js: loadJs });
}

/** A recording is usually of what was tested last. After a Cancel it is asked of a new worker, which tests again. */
async function buildFor(request: Compilation): Promise<ScoredBuild> {
  const { files, rules, handout } = request;
  const key = JSON.stringify([files, rules, handout]);
  if (latest?.key !== key) {
    const test: TestCode = async (sources, rules) => {
      const language = await languageOf(sources, request);
      return testSubmission(sources, { language, rules, onStage: (stage) => tell({ stage: STAGES[stage] }) });
    };
    latest = { key, build: await (handout ? testAsGraded(files, handout, test) : test(codeOf(files), rules)) };
  }
  return latest.build;
}

const lazyFileOf = ({ path, file }: PickedFile): LazyFile =>
  file ? { path, size: file.size, read: () => readBlob(file) } : placeholder(path, 'It cannot be read.');

export const CODE_JOBS = {
  readProject: (picked: readonly PickedFile[]): Promise<FolderReading> => readFolder(picked.map(lazyFileOf)),
  readStarter: (picked: readonly PickedFile[]): Promise<SourceFile[]> => readStarter(picked.map(lazyFileOf)),
  readDraft: (picked: readonly PickedFile[], draft: Draft, name: string): Promise<Draft> =>
    readDraft(picked.map(lazyFileOf), draft, name),

  async loadLanguage(code: readonly SourceFile[], toolchain: Toolchain): Promise<void> {
    await languageOf(code, toolchain);
  },

  /** Clang's first build is its slowest, since the browser compiles each part of it when that first runs. */
  async warmUp(code: readonly SourceFile[], toolchain: Toolchain): Promise<void> {
    if (languageNameOf(code) !== 'cpp') return;
    const language = await languageOf(code, toolchain);
    await language.build([{ name: 'main.cpp', text: WARM_UP }]);
  },

  async testCode(request: Compilation): Promise<Findings> {
    await languageOf(codeOf(request.files), request);
    try {
      const { report, parts, points } = await buildFor(request);
      const methods = (parts?.structures ?? []).map(({ structure, subject }) => [
        structure,
        subject && offeredMethods(subject),
      ]);
      return { report, methods: Object.fromEntries(methods), points };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const lacksStarter = error instanceof MissingStarter;
      return { obstacle: lacksStarter ? error.what : reasonOf(error), lacksStarter };
    }
  },

  async recordCode(request: Compilation & RecordingRequest): Promise<TestRecording> {
    const build = await buildFor(request);
    tell({ stage: 'Recording…' });
    return recordTest(build, request);
  },

  async runProgram(request: ProgramRun & Toolchain): Promise<ProgramRecording | CompileError> {
    const { files, main, input } = request;
    const key = JSON.stringify([files, main]);
    if (latestProgram?.key !== key) {
      const sources = codeOf(files, main);
      const language = await languageOf(sources, request);
      tell({ stage: STAGES.compiling });
      latestProgram = { key, ...(await buildProgram(language, sources, main, mainsOf(sources).length > 1)) };
    }
    tell({ stage: 'Running…' });
    return latestProgram.error ?? recordProgram(latestProgram.program, input);
  },

  packCompiler,
};
