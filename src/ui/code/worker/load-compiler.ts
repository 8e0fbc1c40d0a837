import { optionalDependencies } from '../../../../package.json' with { type: 'json' };
import { Compiler } from '../../../languages/cpp/toolchain/compiler.ts';
import {
  COMPILER_FILES,
  type CompilerFile,
  compilerElements,
  packFile,
  unpackFile,
} from '../../../languages/cpp/toolchain/packed-compiler.ts';
import { InputError } from '../../../text/problem.ts';
import { readBlob, tell } from './page.ts';
import { type CompilerSource, NO_COMPILER } from './protocol.ts';
import { requireWebAssembly } from './web-assembly.ts';

const textOf = async (blob: Blob): Promise<string> => new TextDecoder().decode(await readBlob(blob));

/** @throws InputError if the page's site does not have it, or does not allow it. */
export async function loadCompiler(source: CompilerSource, cached: Readonly<Record<string, Blob>>): Promise<Compiler> {
  await requireWebAssembly();
  tell({ stage: 'Loading the compiler…', share: 0 });
  const [tools, resources] = (await (typeof source === 'string' ? download(source, 1) : unpack(source))) as [
    Uint8Array<ArrayBuffer>,
    Uint8Array,
  ];
  tell({ stage: 'Starting the compiler. This is slow the first time…' });
  const program = await WebAssembly.compile(tools).catch((error: Error) => {
    throw new InputError(`This browser could not start the compiler: ${error.message}`);
  });
  return Compiler.create(
    // The sizes tell apart a site's own copy of another version.
    { version: [optionalDependencies['@yowasp/clang'], tools.length, resources.length].join(' '), program, resources },
    {
      read: async (key) => cached[key] && readBlob(cached[key]).catch(() => undefined),
      write: async (key, bytes) => tell({ cached: { [key]: new Blob([bytes as Uint8Array<ArrayBuffer>]) } }),
    },
  );
}

/** Returns the HTML that carries the compiler in a saved page. */
export async function packCompiler(source: CompilerSource): Promise<Blob> {
  if (typeof source !== 'string') return compilerElements((name) => textOf(source[name]));
  const files = await download(source, 1 / 4);
  return compilerElements((name: CompilerFile) => {
    const index = COMPILER_FILES.indexOf(name);
    tell({ share: (1 + 2 * index) / 4 });
    return packFile(new Blob([files[index] as Uint8Array<ArrayBuffer>]));
  });
}

async function unpack(packed: Exclude<CompilerSource, string>): Promise<Uint8Array<ArrayBuffer>[]> {
  const files: Uint8Array<ArrayBuffer>[] = [];
  for (const name of COMPILER_FILES) {
    const bytes = textOf(packed[name]).then(unpackFile);
    files.push(
      await bytes.catch(() => {
        throw new InputError(
          'The compiler in this page is damaged, or the file is incomplete. Download the file again.',
        );
      }),
    );
    tell({ share: files.length / COMPILER_FILES.length });
  }
  return files;
}

/** `part` is how much of the progress bar the download fills. */
async function download(folder: string, part: number): Promise<Uint8Array<ArrayBuffer>[]> {
  const unreachable = (): never => {
    throw new InputError(
      "The compiler could not be fetched from this page’s server. If that has stopped, start it again. A site’s Content-Security-Policy needs 'self' in connect-src.",
    );
  };
  const responses: Response[] = [];
  for (const name of COMPILER_FILES) {
    const response = await fetch(folder + name, { mode: 'same-origin' }).catch(unreachable);
    // Some sites answer every address with their front page.
    if (!response.ok || response.headers.get('Content-Type')?.includes('html')) throw new InputError(NO_COMPILER);
    responses.push(response);
  }
  const total = responses.reduce((sum, { headers }) => sum + Number(headers.get('Content-Length')), 0);
  let received = 0;
  const counter = (): TransformStream<Uint8Array, Uint8Array> =>
    new TransformStream({
      transform(chunk, controller) {
        received += chunk.length;
        if (total > 0) tell({ share: part * Math.min(1, received / total) });
        controller.enqueue(chunk);
      },
    });
  const bodies = responses.map(({ body }) => new Response(body?.pipeThrough(counter())).arrayBuffer());
  return (await Promise.all(bodies).catch(unreachable)).map((buffer) => new Uint8Array(buffer));
}
