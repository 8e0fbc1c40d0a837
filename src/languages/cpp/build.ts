import type { BuildOptions, CompileError, Language, Program } from '../program.ts';
import type { SourceFile } from '../source.ts';
import { plainName } from './ir/cpp-types.ts';
import { instrument, symbolListOf } from './ir/instrument.ts';
import { HookTables } from './ir/sites.ts';
import { TypeTable } from './ir/type-table.ts';
import type { Executable } from './runtime/executable.ts';
import { CppProcess } from './runtime/process.ts';
import { missingIncludes } from './source/includes.ts';
import { Sources } from './source/sources.ts';
import { Translator } from './source/translator.ts';
import { hasMain, includeOf, isC, isImplementation, type Unit, unitsForTests, unitsOf } from './source/units.ts';
import type { Compiler } from './toolchain/compiler.ts';
import { importedFunctions } from './toolchain/function-names.ts';

/** What the runtime answers, or the library declares and never calls. */
const OURS = /^(nemo_|invoke_|__|llvm_|[gs]etTempRet0)/;

export function cppLanguage(compiler: Compiler): Language {
  return { hasMain, build: (files, options = {}) => new Build(compiler, files, options).run() };
}

/** From the student's files to a program: translate, add the hooks, assemble and link. */
class Build {
  private readonly sources: Sources;
  private readonly translator: Translator;
  private readonly types: TypeTable;
  private readonly tables = new HookTables();
  private readonly objects: Uint8Array[] = [];

  constructor(
    private readonly compiler: Compiler,
    private readonly files: readonly SourceFile[],
    private readonly options: BuildOptions,
  ) {
    this.sources = new Sources(files);
    this.translator = new Translator(compiler, this.sources);
    this.types = new TypeTable((file) => this.sources.outline(file) !== undefined);
  }

  async run(): Promise<Program> {
    const { sources, translator, files } = this;
    const { forTests, optional = [] } = this.options;
    const required = files.map(({ name }) => name).filter((name) => !optional.includes(name));
    const [implementations, headers] = [
      required.filter(isImplementation),
      required.filter((name) => !isImplementation(name)),
    ];
    await this.compile([
      ...unitsOf(sources, implementations),
      ...(forTests ? unitsForTests(sources, implementations, headers) : []),
    ]);
    const ownErrors = translator.errors.length;

    const unused = new Set(optional.filter(isImplementation));
    for (;;) {
      const { module, missing } = await this.link();
      const words = [...missing.values()].map((name) => /(\w+)(?:<.*>)?(?:\(|$)/.exec(name)?.[1] ?? name);
      const needed = [...unused].filter((file) =>
        words.some((word) => sources.outline(file)?.code.split(/\W+/).includes(word)),
      );
      if (needed.length === 0) {
        const errors = translator.errors.map((error, i) => (i < ownErrors ? error : { ...error, onlyIfUsed: true }));
        return this.programOf(module, missing, errors);
      }
      for (const file of needed) unused.delete(file);
      await this.compile(needed.map(includeOf));
    }
  }

  private async compile(units: readonly Unit[]): Promise<void> {
    // Two files of C can each have a variable of the same name without any error, so they are never compiled as one.
    const groups = [
      units.filter(({ file }) => !isC(file)),
      ...units.filter(({ file }) => isC(file)).map((unit) => [unit]),
    ];
    for (const ir of await this.translator.translateAll(groups)) {
      const instrumented = instrument(ir, this.objects.length, this.types, this.tables);
      const { ok, stdout, stderr } = await this.compiler.assemble(instrumented, this.sources.dialect);
      if (!ok) throw new Error(`The checks could not be added to the code: ${stderr.slice(0, 500)}`);
      this.objects.push(stdout);
    }
  }

  /** `missing` has the name of each function and variable that is used and never defined, by its symbol. */
  private async link(): Promise<{ module: WebAssembly.Module; missing: Map<string, string> }> {
    const { ok, stdout, stderr } = await this.compiler.link(
      this.objects,
      this.objects.map((_, i) => symbolListOf(i)),
    );
    if (!ok) throw new Error(`The code could not be linked: ${stderr.slice(0, 500)}`);
    const module = await WebAssembly.compile(stdout as Uint8Array<ArrayBuffer>);
    const system = WebAssembly.Module.imports(module).flatMap((one) => (one.module === 'env' ? [] : one.name));
    const functions = [...importedFunctions(module)].filter(
      ([symbol]) => !OURS.test(symbol) && !system.includes(symbol),
    );
    const variables = Array.from(stderr.matchAll(/undefined symbol: (.*)/g), ([, name = '']) => [name, name] as const);
    return { module, missing: new Map([...functions, ...variables]) };
  }

  private programOf(module: WebAssembly.Module, missing: ReadonlyMap<string, string>, errors: CompileError[]): Program {
    const { tables, translator, files } = this;
    const unbuilt = new Map<string | number, CompileError>(errors.entries());
    // What is missing may well be in a file that was left out.
    const [reason] = translator.leftOut.values();
    for (const [symbol, name] of missing) {
      const isFunction = symbol !== name || tables.sites.some(({ callee }) => callee === `@${symbol}`);
      const place = tables.sites.find(({ callee }) => callee === `@${symbol}`)?.place;
      const what = plainName(name).replace(/^(?:vtable|typeinfo) for (.*)/, 'a virtual method of $1');
      const error = {
        message: `${what} is declared, but ${isFunction ? 'has no body' : 'is not defined'} in any file.`,
        place,
        onlyIfUsed: isFunction,
      };
      unbuilt.set(symbol, reason ?? error);
      if (!reason) errors.push(error);
    }
    const executable: Executable = {
      ...tables,
      module,
      unbuilt,
      defined: new Set([...tables.functions].map(({ definition }) => definition?.signature.callee ?? '')),
      hidden: new Set(this.options.hidden),
      stoppedLoops: new Set(),
    };
    return {
      classes: [...this.types.classes.values()],
      functions: [...tables.functions].filter(({ owner }) => !owner),
      errors,
      leftOut: translator.leftOut,
      missingFiles: new Map(files.map((file) => [file.name, missingIncludes(file, files)])),
      start: (options = {}) => new CppProcess(executable, options),
    };
  }
}
