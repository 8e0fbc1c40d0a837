import type { BuildOptions, CompileError, Dialect, Language, Program } from '../program.ts';
import { attempt, RunError } from '../run-error.ts';
import type { SourceFile } from '../source.ts';
import { findClasses } from './find-classes.ts';
import { link } from './link.ts';
import { compileQuickJs } from './runtime/function-table.ts';
import type { Executable } from './runtime/machine.ts';
import { JsProcess, MAX_DEPTH } from './runtime/process.ts';
import { instrument } from './source/instrument.ts';
import { ModuleGraph } from './source/module-graph.ts';
import { isTypeScript } from './source/parse.ts';
import { entryPointsOf, resolve } from './source/paths.ts';
import { type JsClass, type JsFunction, Tables, TOP_LEVEL } from './source/tables.ts';

const DIALECT: Dialect = {
  null: 'null',
  scope: '.',
  create: ({ className }, name, args) => `let ${name} = ${/^[a-z]/.test(className) ? '' : 'new '}${className}(${args})`,
  release: (name) => `${name} = null`,
};

/** @param wasm the file `@jitl/quickjs-wasmfile-release-sync/wasm` */
export async function jsLanguage(wasm: Uint8Array<ArrayBuffer>): Promise<Language> {
  const quickJs = await compileQuickJs(wasm);
  return {
    hasMain: (file, among = [file]) => entryPointsOf(among).includes(file.name),
    build: async (files, options = {}) => build(quickJs, files, options),
  };
}

function build(quickJs: WebAssembly.Module, files: readonly SourceFile[], options: BuildOptions): Program {
  const { forTests, optional = [], hidden = [] } = options;
  const main = forTests ? undefined : (options.main ?? entryPointsOf(files)[0]);
  const graph = new ModuleGraph(files);
  const isRequired = (file: SourceFile): boolean => !optional.includes(file.name) && resolve(file.name, files) === file;
  for (const file of files) if (forTests ? isRequired(file) : file.name === main) graph.add(file);

  const tables = new Tables();
  const usable = graph.usable();
  const linkAll = (isTraced: boolean): ReturnType<typeof link> => {
    const filled = isTraced ? tables : new Tables();
    return link(
      quickJs,
      usable.map(({ script, paths }) => ({
        name: script.file.name,
        paths,
        code: instrument(script, filled, isTraced),
      })),
    );
  };
  const { rejected, ...linked } = linkAll(true);
  for (const [file, error] of rejected) graph.reject(file, error);
  const executable = { ...linked, tables, main, hidden: new Set(hidden), stoppedLoops: new Set<never>() };
  const start = (given = {}): JsProcess => new JsProcess(executable, given);
  let quick: Executable | undefined;

  const classes: JsClass[] = [];
  for (const { script } of forTests ? graph.usable() : []) {
    const { name } = script.file;
    const found = graph.leftOut.has(name) ? [] : attempt(() => findClasses(name, start));
    if (found instanceof RunError) graph.reject(name, failureToLoad(found, name));
    else classes.push(...found);
  }
  const functions = tables.definitions.filter((one): one is JsFunction => one.kind === 'function' && !one.owner);
  return {
    dialect: DIALECT,
    maxDepth: MAX_DEPTH,
    notes: usable.some(({ script }) => isTypeScript(script.file.name))
      ? ['TypeScript types are ignored here, so type errors are not reported.']
      : [],
    classes,
    // A program starts with the statements of its main file.
    functions: functions.map((one) =>
      one.name === TOP_LEVEL && one.place.file === main ? { ...one, name: 'main' } : one,
    ),
    errors: [...new Set(graph.leftOut.values())],
    leftOut: graph.leftOut,
    missingFiles: new Map(),
    start,
    startQuick: () => {
      quick ??= { ...executable, ...linkAll(false), stoppedLoops: new Set() };
      return new JsProcess(quick, {});
    },
  };
}

function failureToLoad({ message, place }: RunError, file: string): CompileError {
  const hint =
    'That happens as soon as the file is imported. Move the code that tries out your classes into a separate file.';
  return { message, place: place ?? { file, line: 1 }, hint };
}
