// Puts the library and a program's files into QuickJS. None of them runs yet.
import type { CompileError } from '../program.ts';
import type { Address } from './runtime/heap.ts';
import type { Executable } from './runtime/machine.ts';
import { QuickJs, Thrown } from './runtime/quickjs.ts';
import { START_TIME } from './runtime/system.ts';
import { HOOKS, REGISTERS } from './source/tables.ts';

const LIBRARY = import.meta.glob<string>('./library/*.js', { query: '?raw', import: 'default', eager: true });

/** A file, as the text of a function. */
interface InstrumentedModule {
  readonly name: string;
  readonly code: string;
  readonly paths: Readonly<Record<string, string>>;
}

type Linked = Pick<Executable, 'module' | 'image' | 'loader' | 'registers'> & {
  /** The files that QuickJS cannot read, although they could be parsed. */
  readonly rejected: ReadonlyMap<string, CompileError>;
};

export function link(module: WebAssembly.Module, modules: readonly InstrumentedModule[]): Linked {
  const outOfMemory = (): never => {
    throw new RangeError('The program is too large.');
  };
  const engine = new QuickJs(module, { call: () => undefined, poll: () => {}, now: () => START_TIME, outOfMemory });
  const { heap } = engine;
  const rejected = new Map<string, CompileError>();
  let script: Address;
  try {
    script = engine.evaluate(scriptOf(modules));
  } catch {
    for (const { name, code } of modules) {
      const error = syntaxErrorIn(engine, name, code);
      if (error) rejected.set(name, error);
    }
    script = engine.evaluate(scriptOf(modules.filter(({ name }) => !rejected.has(name))));
  }
  // The last function is the library's way to the system.
  const functions = [...HOOKS, 'system'].map((_, id) => engine.newFunction(id));
  const loader = engine.call(script, script, functions);
  const variables = heap.variablesOf(heap.objectAt(heap.find(heap.objectAt(loader), 'registers') as Address));
  const registers = REGISTERS.map((name) => [name, heap.valueOf(variables.get(`$nemo_${name}`) as Address)]);
  const image = engine.image();
  engine.close();
  return { module, image, loader, registers: Object.fromEntries(registers), rejected };
}

function scriptOf(modules: readonly InstrumentedModule[]): string {
  const [hooks, registers] = [HOOKS, REGISTERS].map((names) => names.map((name) => `$nemo_${name}`)) as [
    string[],
    string[],
  ];
  const library = Object.entries(LIBRARY).map(
    ([path, text]) => `${/(\w+)\.js$/.exec(path)?.[1]}:function(module,require){"use strict";${text}}`,
  );
  const files = modules.map(
    ({ name, paths, code }) => `[${JSON.stringify(name)},{paths:${JSON.stringify(paths)},run:${code}}]`,
  );
  return `(function(${hooks},$nemo_system){var $nemo_value,${registers.map((name) => `${name}=0`)};
    return (function(library,files,host){
      const module={};
      library.loader(module);
      return {...module.exports(library,files,host),registers:()=>[${registers}]};
    })({${library}},new Map([${files}]),{system:$nemo_system,caught:$nemo_catch})})`;
}

function syntaxErrorIn(engine: QuickJs, file: string, code: string): CompileError | undefined {
  try {
    engine.evaluate(`(${code})`);
    return undefined;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    const { heap } = engine;
    const [message, line] = ['message', 'lineNumber'].map((name) =>
      heap.primitiveAt(heap.find(heap.objectAt(error.value), name) ?? 0),
    );
    return { message: `This cannot run here: ${message}.`, place: { file, line: Number(line) || 1 } };
  }
}
