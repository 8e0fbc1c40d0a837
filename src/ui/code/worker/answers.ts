// Everything that takes time, or runs a student's code, happens here, in a worker.
import type { Compiler } from '../../../submissions/building/compiler.ts';
import { makeFilm } from '../../../submissions/films/make-film.ts';
import { placeholder } from '../../../submissions/intake/lazy-file.ts';
import { isSourceName } from '../../../submissions/intake/paths.ts';
import type { Bench } from '../../../submissions/judging/bench.ts';
import { MissingStarter } from '../../../submissions/judging/starter.ts';
import { offeredMethods } from '../../../submissions/projects/own-calls.ts';
import { readFolder } from '../../../submissions/projects/read-folder.ts';
import { testOnBench } from '../../../submissions/test-submission.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import { loadCompiler, packCompiler } from './load-compiler.ts';
import type { News, Services, WorkerMessage } from './protocol.ts';
import { readBlob } from './read-blob.ts';

const STAGES = { compiling: 'Compiling…', testing: 'Testing…' };

const send = (message: WorkerMessage): void => self.postMessage(message);
const tell = (news: News): void => send({ news });

let compiler: Compiler | undefined;
let latest: { readonly key: string; readonly bench: Bench } | undefined;

async function compilerFor({ source, header }: Parameters<Services['test']>[0]): Promise<Compiler> {
  compiler ??= await loadCompiler(source, header, tell);
  return compiler;
}

/** A film is usually of what was tested last. After a Cancel it is asked of a new worker, which tests again. */
async function benchFor(request: Parameters<Services['test']>[0]): Promise<Bench> {
  const { files, rules } = request;
  const key = JSON.stringify([files, rules]);
  if (latest?.key !== key) {
    const submission = { files: files.filter(({ name }) => isSourceName(name)) };
    const bench = await testOnBench(submission, rules, await compilerFor(request), (stage) =>
      tell({ stage: STAGES[stage] }),
    );
    latest = { key, bench };
  }
  return latest.bench;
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
      const { report, edition } = await benchFor(request);
      return { report, methods: offeredMethods(edition) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const lacksStarter = error instanceof MissingStarter;
      return { obstacle: lacksStarter ? error.what : reasonOf(error), lacksStarter };
    }
  },

  async film(request) {
    const bench = await benchFor(request);
    tell({ stage: 'Recording…' });
    return makeFilm(bench, request);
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
