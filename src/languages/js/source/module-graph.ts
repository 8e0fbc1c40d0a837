import { joinWithAnd, quote } from '../../../text/plain.ts';
import type { CompileError } from '../../program.ts';
import type { SourceFile } from '../../source.ts';
import { exportsOf, type Import, importsIn } from './imports.ts';
import { parseScript, type Script } from './parse.ts';
import { isRelative, resolve } from './paths.ts';

/** Those of Node's modules that `library/` has. */
const BUILT_IN = /^(node:)?(assert(\/strict)?|fs(\/promises)?|path|process|readline(\/promises)?|util)$/;

export interface Module {
  readonly script: Script;
  /** The file that each of its imports means. */
  readonly paths: Record<string, string>;
}

/** Follows imports. A file with an error is left out, and so is each file that needs it. */
export class ModuleGraph {
  readonly leftOut = new Map<string, CompileError>();
  /** Each after those that it imports. */
  private readonly modules = new Map<string, Module>();
  private readonly scripts = new Map<string, Script | undefined>();

  constructor(private readonly files: readonly SourceFile[]) {}

  add(file: SourceFile): void {
    const { name } = file;
    if (this.scripts.has(name)) return;
    const script = parseScript(file);
    this.scripts.set(name, 'ast' in script ? script : undefined);
    if (!('ast' in script)) {
      this.reject(name, script);
      return;
    }
    const paths: Module['paths'] = {};
    for (const one of importsIn(script.ast)) {
      const problem = this.follow(one, name, paths);
      if (problem) this.reject(name, { ...problem, place: { file: name, line: one.line } });
      const inherited = Object.hasOwn(paths, one.path) && this.leftOut.get(paths[one.path] as string);
      if (inherited) this.reject(name, inherited);
    }
    this.modules.set(name, { script, paths });
  }

  reject(file: string, error: CompileError): void {
    if (this.leftOut.has(file)) return;
    this.leftOut.set(file, error);
    for (const [name, { paths }] of this.modules) if (Object.values(paths).includes(file)) this.reject(name, error);
  }

  usable(): Module[] {
    return [...this.modules].flatMap(([name, module]) => (this.leftOut.has(name) ? [] : module));
  }

  private follow(
    { path, names }: Import,
    from: string,
    paths: Module['paths'],
  ): Omit<CompileError, 'place'> | undefined {
    if (BUILT_IN.test(path) || (isRelative(path) && path.endsWith('.json'))) return undefined;
    const file = resolve(path, this.files);
    if (!isRelative(path)) {
      const hint = file
        ? `For your own file, write './${file.name}'.`
        : 'Import only your own files, and assert, fs, path, process, readline and util.';
      return { message: `${quote(path, 60)} is a package or a module that cannot be used here.`, hint };
    }
    if (!file || file.name === from) return { message: `There is no file ${quote(path, 60)} to import.` };
    paths[path] = file.name;
    this.add(file);
    const script = this.scripts.get(file.name);
    const exported = script && exportsOf(script);
    const missing = exported && names.find((name) => !exported.includes(name));
    if (!missing) return undefined;
    const what = (name: string): string => (name === 'default' ? 'a default' : name);
    const hint =
      exported.length > 0
        ? `It exports ${joinWithAnd([...new Set(exported)].map(what))}.`
        : 'Put "export" in front of it in that file.';
    return { message: `${file.name} does not export ${what(missing)}.`, hint };
  }
}
