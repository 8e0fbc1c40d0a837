// Everything that takes time, or runs a student's code, happens here, in a worker.

import { MissingStarter } from '../../../exercises/nemo/missing-starter.ts';
import { recordTest } from '../../../exercises/nemo/record-test.ts';
import type { TestedBuild } from '../../../exercises/nemo/test-submission.ts';
import { testSubmission } from '../../../exercises/nemo/test-submission.ts';
import { offeredMethods } from '../../../exercises/structure/own-calls.ts';
import { placeholder } from '../../../files/lazy-file.ts';
import { isSourceName } from '../../../files/paths.ts';
import { cppLanguage } from '../../../languages/cpp/index.ts';
import type { Compiler } from '../../../languages/cpp/toolchain/compiler.ts';
import { readFolder } from '../../../projects/read-folder.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import { loadCompiler, packCompiler } from './load-compiler.ts';
import type { News, Services, WorkerMessage } from './protocol.ts';
import { readBlob } from './read-blob.ts';

const STAGES = { compiling: 'Compiling…', testing: 'Testing…' };

const send = (message: WorkerMessage): void => self.postMessage(message);
const tell = (news: News): void => send({ news });

let compiler: Compiler | undefined;
let latest: { readonly key: string; readonly build: TestedBuild } | undefined;

async function compilerFor({ source, cached }: Parameters<Services['test']>[0]): Promise<Compiler> {
  compiler ??= await loadCompiler(source, cached, tell);
  return compiler;
}

/** A recording is usually of what was tested last. After a Cancel it is asked of a new worker, which tests again. */
async function buildFor(request: Parameters<Services['test']>[0]): Promise<TestedBuild> {
  const { files, rules } = request;
  const key = JSON.stringify([files, rules]);
  if (latest?.key !== key) {
    const language = cppLanguage(await compilerFor(request));
    const sources = files.filter(({ name }) => isSourceName(name));
    latest = {
      key,
      build: await testSubmission(sources, { language, rules, onStage: (stage) => tell({ stage: STAGES[stage] }) }),
    };
  }
  return latest.build;
}

const services: Services = {
  async read(picked) {
    return readFolder(
      picked.map(({ path, file }) =>
        file ? { path, size: file.size, read: () => readBlob(file) } : placeholder(path, 'It cannot be read.'),
      ),
    );
  },

  async test(request) {
    await compilerFor(request);
    try {
      const { report, parts } = await buildFor(request);
      const methods = parts.structures.map(({ structure, subject }) => [structure, subject && offeredMethods(subject)]);
      return { report, methods: Object.fromEntries(methods) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const lacksStarter = error instanceof MissingStarter;
      return { obstacle: lacksStarter ? error.what : reasonOf(error), lacksStarter };
    }
  },

  async record(request) {
    const build = await buildFor(request);
    tell({ stage: 'Recording…' });
    return recordTest(build, request);
  },

  pack: (source) => packCompiler(source, tell),
};

export async function answerCodeQuestion({ name, request }: { name: keyof Services; request: never }): Promise<void> {
  try {
    send({ result: await services[name](request) });
  } catch (error) {
    send({ failure: reasonOf(error) });
  }
}
